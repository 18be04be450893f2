// A vector source: compiled once for each instruction set. See cmake/VectorSource.cmake.

#include "vector_parts.hpp"

namespace ember::ladder {

template <class Arch> void FewerBitsRow<Arch>::run(RowJob job) {
    constexpr std::ptrdiff_t cells = Bytes<Arch>::size;
    repeat_sides(job.below, job.width);
    VectorRandom<Arch> random(job.key);
    for (std::ptrdiff_t x = 0; x < job.width; x += 2 * cells) {
        // Each call takes two digits from every fraction, so a round serves two vectors.
        BytePairs<Arch> fractions = random.next_fractions();
        risen(job.below + x, simd::take_draws<9>(fractions)).store_aligned(job.row + x);
        risen(job.below + x + cells, simd::take_draws<9>(fractions))
            .store_aligned(job.row + x + cells);
    }
}

template struct FewerBitsRow<xsimd::EMBER_ARCH>;

} // namespace ember::ladder
