#include "average_line.hpp"

#include <ember/core/arithmetic.hpp>
#include <ember/core/dispatch.hpp>
#include <ember/render/viewport.hpp>

#include <algorithm>

namespace ember {
namespace {

/// The cells under a pixel, along one side. There is always at least one.
Range cells_under(int pixel, int pixels, int cells) {
    const int begin = rescale(pixel, pixels, cells);
    return {begin, std::max(rescale(pixel + 1, pixels, cells), begin + 1)};
}

} // namespace

Viewport::Viewport(Framing framing, Size screen, Isa isa)
    : framing_(framing), picture_(screen),
      even_columns_(framing.cells.width % framing.pixels.width == 0
                        ? framing.cells.width / framing.pixels.width
                        : 0),
      column_sums_(framing.cells.width), cold_row_(framing.cells.width),
      average_line_(dispatch<AverageLine>(isa)) {
    for (int x = 0; x < std::min(framing.pixels.width, screen.width); ++x) {
        columns_.push_back(cells_under(x, framing.pixels.width, framing.cells.width));
    }
}

Picture& Viewport::draw(const Simulation& fire) {
    const Size screen = picture_.size();
    const int lines = std::min(framing_.pixels.height, screen.height);
    const std::size_t left_margin = (screen.width - columns_.size()) / 2;
    const auto pixels_of = [&](int line) {
        return picture_.row(screen.height - 1 - line).subspan(left_margin, columns_.size());
    };

    Range rows_below;
    for (int line = 0; line < lines; ++line) {
        const Range under = cells_under(line, framing_.pixels.height, framing_.cells.height);
        const Range rows{framing_.first_row + under.begin, framing_.first_row + under.end};
        if (rows.begin >= fire.lit_rows()) {
            std::ranges::fill(pixels_of(line), 0);
        } else if (rows.end == rows_below.end) {
            std::ranges::copy(pixels_of(line - 1), pixels_of(line).begin());
        } else if (rows.count() == 1 && even_columns_ == 1) {
            const std::span<const Heat> cells = fire.grid().row(rows.begin);
            std::ranges::copy(cells.subspan(framing_.first_column, columns_.size()),
                              pixels_of(line).begin());
        } else {
            draw_line(fire.grid(), rows, pixels_of(line));
        }
        rows_below = rows;
    }
    return picture_;
}

void Viewport::draw_line(const Grid& grid, Range rows, std::span<std::uint8_t> pixels) {
    const int samples = std::min(rows.count(), most_sampled_rows);
    LineJob job{.rows = {},
                .rows_sampled = samples,
                .width = framing_.cells.width,
                .sums = column_sums_.data(),
                .columns = columns_.data(),
                .even_columns = even_columns_,
                .pixels = pixels.data(),
                .pixel_count = static_cast<int>(pixels.size())};
    std::ranges::fill(job.rows, cold_row_.data());
    for (int sample = 0; sample < samples; ++sample) {
        // The middle of each of `samples` equal slices.
        const int height = rows.begin + rescale(2 * sample + 1, 2 * samples, rows.count());
        job.rows[sample] = grid.row(height).data() + framing_.first_column;
    }
    average_line_(job);
}

} // namespace ember
