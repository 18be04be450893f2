// A vector source: compiled once for each instruction set. See cmake/VectorSource.cmake.

#include "bit_planes.hpp"
#include "vector_parts.hpp"

namespace ember::ladder {
namespace {

/// A choice of 0, 1 or 2 in every bit of a vector.
template <class Words> struct Choice {
    Words is_one;
    Words is_two;
};

/// Two random bits give four outcomes, and the fourth has to be drawn again. After five tries one
/// cell in 1024 is left over, and gets a 0. That keeps each probability within 0.001.
template <class Arch> auto one_of_three(VectorRandom<Arch>& low, VectorRandom<Arch>& high) {
    using Words = VectorRandom<Arch>::Words;
    Choice<Words> choice{low.next_words(), high.next_words()};
    for (int retry = 0; retry < 4; ++retry) {
        const Words undecided = choice.is_one & choice.is_two;
        choice.is_one ^= undecided & low.next_words();
        choice.is_two ^= undecided & high.next_words();
    }
    return Choice<Words>{choice.is_one & ~choice.is_two, choice.is_two & ~choice.is_one};
}

/// The first word's left neighbours are in the last word, one bit lower. A side cell is its own.
void pad_plane(std::uint64_t* plane, std::ptrdiff_t words) {
    constexpr std::uint64_t top_bit = 1ULL << 63;
    plane[-1] = plane[words - 1] << 1 | (plane[0] & 1);
    plane[words] = plane[0] >> 1 | (plane[words - 1] & top_bit);
}

} // namespace

template <class Arch> [[gnu::flatten]] void BitPlanesRow<Arch>::run(PlanesJob job) {
    using Words = VectorRandom<Arch>::Words;
    for (int plane = 0; plane < heat_planes; ++plane) {
        pad_plane(job.below + plane * job.stride, job.words);
    }
    // Two generators, so that neither waits for its own last round.
    VectorRandom<Arch> low(job.key);
    VectorRandom<Arch> high(derive_key(job.key, 0));

    for (std::ptrdiff_t word = 0; word < job.words; word += Words::size) {
        const auto [from_left, from_right] = one_of_three(low, high);
        const auto [lose_one, lose_two] = one_of_three(low, high);

        // A subtractor, from the lowest bit up.
        Words heat[heat_planes]; // NOLINT(modernize-avoid-c-arrays): as in LaneSalts
        Words borrow = lose_one;
        for (int plane = 0; plane < heat_planes; ++plane) {
            const std::uint64_t* const below = job.below + plane * job.stride + word;
            const Words bit = (Words::load_unaligned(below - 1) & from_left) |
                              (Words::load_unaligned(below + 1) & from_right) |
                              (Words::load_aligned(below) & ~(from_left | from_right));
            heat[plane] = bit ^ borrow;
            borrow = (borrow & ~bit) | (plane == 0 ? lose_two : Words(0));
        }
        // A borrow out of the top means that the heat went below zero.
        for (int plane = 0; plane < heat_planes; ++plane) {
            (heat[plane] & ~borrow).store_aligned(job.row + plane * job.stride + word);
        }
    }
}

template struct BitPlanesRow<xsimd::EMBER_ARCH>;

} // namespace ember::ladder
