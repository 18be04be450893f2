#pragma once

#include <ember/core/grid.hpp>

#include <cstdint>

namespace ember {

// Rows are noisy independently of each other, while neighbours in a row are alike. So it is the
// number of rows that steadies a pixel.
inline constexpr int most_sampled_rows = 8;

/// One line of pixels to make. Plain data, since it crosses into a vector source.
struct LineJob {
    /// Those after the first `rows_sampled` are cold.
    const Heat* rows[most_sampled_rows]; // NOLINT(modernize-avoid-c-arrays): as in LaneSalts
    int rows_sampled;
    int width;
    /// Scratch memory for `width` sums.
    std::uint16_t* sums;
    /// The columns under each pixel.
    const Range* columns;
    /// How many that is for every pixel, or 0 if it varies.
    int even_columns;
    std::uint8_t* pixels;
    int pixel_count;
};

template <class Arch> struct AverageLine {
    static void run(const LineJob& job);
};

} // namespace ember
