// A vector source: compiled once for each instruction set. See cmake/VectorSource.cmake.

#include "average_line.hpp"

#include <xsimd/types/xsimd_all_registers.hpp>

namespace ember {
namespace {

/// Reading all the rows side by side keeps several streams from memory in flight. `__restrict` lets
/// the compiler vectorise it.
template <int Rows> void sum_rows(const LineJob& job, std::uint16_t* __restrict sums) {
    for (int x = 0; x < job.width; ++x) {
        std::uint16_t sum = 0;
        for (int row = 0; row < Rows; ++row) {
            sum += job.rows[row][x];
        }
        sums[x] = sum;
    }
}

void average_uneven(const LineJob& job) {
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

/// The default grids have a few whole columns to a pixel. With their number known, this vectorises.
/// Vectors cannot divide integers, but for totals this small the product gives the same quotient.
template <int Columns> void average_even(const LineJob& job, std::uint8_t* __restrict pixels) {
    const int cells = Columns * job.rows_sampled;
    const float share = 1.0F / static_cast<float>(cells);
    const int half = cells / 2;
    const float rounding = static_cast<float>(half) + 0.5F;
    for (int pixel = 0; pixel < job.pixel_count; ++pixel) {
        std::uint16_t total = 0;
        for (int column = 0; column < Columns; ++column) {
            total += job.sums[pixel * Columns + column];
        }
        pixels[pixel] = static_cast<std::uint8_t>((static_cast<float>(total) + rounding) * share);
    }
}

template <int MostColumns> void average_columns(const LineJob& job) {
    if constexpr (MostColumns == 0) {
        average_uneven(job);
    } else if (job.even_columns == MostColumns) {
        average_even<MostColumns>(job, job.pixels);
    } else {
        average_columns<MostColumns - 1>(job);
    }
}

} // namespace

template <class Arch> void AverageLine<Arch>::run(const LineJob& job) {
    if (job.rows_sampled <= 2) {
        sum_rows<2>(job, job.sums);
    } else {
        sum_rows<most_sampled_rows>(job, job.sums);
    }
    average_columns<8>(job);
}

template struct AverageLine<xsimd::EMBER_ARCH>;

} // namespace ember
