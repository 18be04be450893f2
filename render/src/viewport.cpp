#include <ember/core/arithmetic.hpp>
#include <ember/render/viewport.hpp>

#include <algorithm>
#include <numeric>

namespace ember {
namespace {

// Rows are noisy independently of each other, while neighbours in a row are alike. So it is the
// number of rows that steadies a pixel.
constexpr int most_sampled_rows = 8;

/// The cells under a pixel, along one side. There is always at least one.
Range cells_under(int pixel, int pixels, int cells) {
    const int begin = rescale(pixel, pixels, cells);
    return {begin, std::max(rescale(pixel + 1, pixels, cells), begin + 1)};
}

} // namespace

Viewport::Viewport(Framing framing, Size screen)
    : framing_(framing), picture_(screen), column_sums_(framing.cells.width) {
    for (int x = 0; x < std::min(framing.pixels.width, screen.width); ++x) {
        columns_.push_back(cells_under(x, framing.pixels.width, framing.cells.width));
    }
}

const Picture& Viewport::draw(const Simulation& fire) {
    const Size screen = picture_.size();
    const int lines = std::min(framing_.pixels.height, screen.height);
    const std::size_t left_margin = (screen.width - columns_.size()) / 2;

    for (int line = 0; line < lines; ++line) {
        const Range rows = cells_under(line, framing_.pixels.height, framing_.cells.height);
        const std::span<std::uint8_t> pixels =
            picture_.row(screen.height - 1 - line).subspan(left_margin, columns_.size());
        if (rows.begin < fire.lit_rows()) {
            average_columns(sum_columns(fire, rows), pixels);
        } else {
            std::ranges::fill(pixels, 0);
        }
    }
    return picture_;
}

int Viewport::sum_columns(const Simulation& fire, Range rows) {
    const std::span<std::uint16_t> sums = column_sums_;
    std::ranges::fill(sums, 0);

    const int samples = std::min(rows.count(), most_sampled_rows);
    for (int sample = 0; sample < samples; ++sample) {
        // The middle of each of `samples` equal slices.
        const int height = rows.begin + rescale(2 * sample + 1, 2 * samples, rows.count());
        const Heat* cells = fire.grid().row(height).data() + framing_.first_column;
        for (std::size_t x = 0; x < sums.size(); ++x) {
            sums[x] += cells[x];
        }
    }
    return samples;
}

void Viewport::average_columns(int rows_summed, std::span<std::uint8_t> pixels) const {
    for (std::size_t x = 0; x < pixels.size(); ++x) {
        const auto [first, end] = columns_[x];
        // At most 255 * 8 * 2^20, which fits.
        const std::uint32_t total =
            std::accumulate(column_sums_.begin() + first, column_sums_.begin() + end, 0U);
        const std::uint32_t cells = (end - first) * rows_summed;
        pixels[x] = static_cast<std::uint8_t>((total + cells / 2) / cells);
    }
}

} // namespace ember
