// A vector source: compiled once for each instruction set. See cmake/VectorSource.cmake.

#include "vector_parts.hpp"

namespace ember::ladder {

template <class Arch> void StreamingRow<Arch>::run(RowJob job) {
    repeat_sides(job.below, job.width);
    VectorRandom<Arch> random(job.key);
    for (std::ptrdiff_t x = 0; x < job.width;) {
        BytePairs<Arch> fractions = random.next_fractions();
        for (int vector = 0; vector < 2; ++vector, x += Bytes<Arch>::size) {
            // It goes past the caches, and does not first read the line that it replaces.
            risen(job.below + x, simd::take_draws<9>(fractions))
                .store(job.row + x, xsimd::stream_mode());
        }
    }
}

template struct StreamingRow<xsimd::EMBER_ARCH>;

} // namespace ember::ladder
