// A vector source: compiled once for each instruction set. See cmake/VectorSource.cmake.

#include "vector_parts.hpp"

namespace ember::ladder {

template <class Arch> void XsimdRow<Arch>::run(RowJob job) {
    repeat_sides(job.below, job.width);
    VectorRandom<Arch> random(job.key);
    const BytePairs<Arch> nine(9);
    for (std::ptrdiff_t x = 0; x < job.width; x += Bytes<Arch>::size) {
        // 16 bits for each cell, so a vector of cells takes two rounds.
        const BytePairs<Arch> first = simd::multiply_high(random.next_fractions(), nine);
        const BytePairs<Arch> second = simd::multiply_high(random.next_fractions(), nine);
        risen(job.below + x, simd::pack_by_eights(first, second)).store_aligned(job.row + x);
    }
}

template struct XsimdRow<xsimd::EMBER_ARCH>;

} // namespace ember::ladder
