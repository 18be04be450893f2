#include <ember/core/arithmetic.hpp>
#include <ember/render/locator.hpp>

#include <algorithm>

namespace ember {
namespace {

constexpr int share_of_display = 5;
constexpr int least_side = 3;

Size size_for(Size grid, Display display) {
    const Size room{display.pixels.width / share_of_display,
                    display.pixels.height / share_of_display};
    const double height = static_cast<double>(grid.height) / display.pixel_aspect;
    const double scale =
        std::min(static_cast<double>(room.width) / grid.width, room.height / height);
    return {std::max(static_cast<int>(grid.width * scale), least_side),
            std::max(static_cast<int>(height * scale), least_side)};
}

/// At least one pixel.
Range pixels_of(int first_cell, int count, int cells, int pixels) {
    const int begin = rescale(first_cell, cells, pixels);
    return {begin, std::max(rescale(first_cell + count, cells, pixels), begin + 1)};
}

void draw_box(Picture& picture, Range columns, Range rows, Heat level) {
    for (int y = rows.begin; y < rows.end; ++y) {
        const std::span<std::uint8_t> row = picture.row(y).subspan(columns.begin, columns.count());
        if (y == rows.begin || y == rows.end - 1) {
            std::ranges::fill(row, level);
        }
        row.front() = level;
        row.back() = level;
    }
}

Range moved(Range range, int by) {
    return {range.begin + by, range.end + by};
}

} // namespace

Locator::Locator(Size grid, Framing view, Display display, Isa isa)
    : size_(size_for(grid, display)), whole_fire_({.cells = grid, .pixels = size_}, size_, isa),
      columns_(pixels_of(view.first_column, view.cells.width, grid.width, size_.width)),
      rows_(pixels_of(grid.height - view.first_row - view.cells.height, view.cells.height,
                      grid.height, size_.height)) {}

void Locator::draw(const Simulation& fire, Picture& picture) {
    // A cold border and a warm one set it off from flames and from darkness.
    constexpr int top = 2;
    const int left = picture.size().width - size_.width - top;
    if (left < top || picture.size().height < size_.height + 2 * top) {
        return;
    }
    const Heat hottest = fire.rule().top_level;
    for (const int distance : {1, 2}) {
        draw_box(picture, {left - distance, left + size_.width + distance},
                 {top - distance, top + size_.height + distance}, distance == 1 ? hottest / 3 : 0);
    }

    // At half its heat, so that the box stands out.
    const Picture& whole = whole_fire_.draw(fire);
    for (int y = 0; y < size_.height; ++y) {
        std::ranges::transform(whole.row(y), picture.row(top + y).begin() + left,
                               [](Heat level) { return static_cast<Heat>(level / 2); });
    }
    draw_box(picture, moved(columns_, left), moved(rows_, top), hottest);
}

} // namespace ember
