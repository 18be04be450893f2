// A vector source: compiled once for each instruction set. See cmake/VectorSource.cmake.

#include "average_line.hpp"

#include <xsimd/types/xsimd_all_registers.hpp>

namespace ember {
namespace {

/// Reading all the rows side by side keeps several streams from memory in flight. `__restrict` lets
/// the compiler vectorise it.
void sum_rows(const LineJob& job, std::uint16_t* __restrict sums) {
    for (int x = 0; x < job.width; ++x) {
        std::uint16_t sum = 0;
        for (const Heat* const row : job.rows) {
            sum += row[x];
        }
        sums[x] = sum;
    }
}

} // namespace

template <class Arch> void AverageLine<Arch>::run(const LineJob& job) {
    sum_rows(job, job.sums);
    for (int pixel = 0; pixel < job.pixel_count; ++pixel) {
        const auto [first, end] = job.columns[pixel];
        // At most 255 * 8 * 2^20, which fits.
        std::uint32_t total = 0;
        for (int x = first; x < end; ++x) {
            total += job.sums[x];
        }
        const std::uint32_t cells = (end - first) * job.rows_sampled;
        job.pixels[pixel] = static_cast<std::uint8_t>((total + cells / 2) / cells);
    }
}

template struct AverageLine<xsimd::EMBER_ARCH>;

} // namespace ember
