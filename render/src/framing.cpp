#include <ember/core/arithmetic.hpp>
#include <ember/render/framing.hpp>

#include <algorithm>
#include <cmath>

namespace ember {
namespace {

// Flames lower than this share of the display read as a line.
constexpr double least_flame_share = 1.0 / 8;

// The top eighth of a classic flame is only sparks, and may be cut off.
constexpr int sparks_divisor = 8;

// From about here on, the grain of single cells averages out into smooth flames.
constexpr int preferred_rows = 720;

// Only a display of one or two lines reaches this. Its grid would grow enormously wide.
constexpr double most_default_cells = 16e6;

int rounded_within(double length, int limit) {
    return static_cast<int>(std::lround(std::clamp<double>(length, 1, limit)));
}

Framing centred(Size grid, Size cells, Size pixels) {
    return {.first_column = (grid.width - cells.width) / 2, .cells = cells, .pixels = pixels};
}

/// `cell` is the size of one cell, in pixels.
Framing enlarged(Size screen, Size cell) {
    const Size cells{divide_rounding_up(screen.width, cell.width),
                     divide_rounding_up(screen.height, cell.height)};
    return {.cells = cells, .pixels = {cells.width * cell.width, cells.height * cell.height}};
}

/// Fits at least `rows` rows on the display, with at least `fewest_across` cells across a pixel.
Framing shrunk(Display display, int rows, int fewest_across) {
    const Size screen = display.pixels;
    const int height = screen.height * display.pixel_aspect;
    const auto affordable = static_cast<int>(std::sqrt(most_default_cells / screen.width / height));
    const int wanted = divide_rounding_up(rows, height);
    const int across = std::max(std::min(wanted, affordable), fewest_across);
    return {.cells = {screen.width * across, height * across}, .pixels = screen};
}

} // namespace

Framing frame_fire(const Rule& rule, Size grid, Display display) {
    const Size screen = display.pixels;
    const int flame_rows = std::min(rule.flame_rows.value_or(grid.height), grid.height);
    const int spark_rows = rule.flame_rows.value_or(0) / sparks_divisor;
    const int rows_needed =
        std::min(rule.flame_rows.value_or(grid.height) - spark_rows, grid.height);
    if (grid.width <= screen.width && rows_needed <= screen.height) {
        const Size cells{grid.width, std::min(grid.height, screen.height)};
        const int room = std::min(screen.width / cells.width, screen.height / cells.height);
        const int factor = display.is_fine ? room : 1;
        return centred(grid, cells, {factor * cells.width, factor * cells.height});
    }

    // A tall pixel suits a cell that the original draws tall.
    const int aspect = std::max(display.pixel_aspect / rule.cell_aspect, 1);

    // Lengths on the display are in widths of a pixel from here on.
    const double width = screen.width;
    const double height = screen.height * aspect;
    double scale = std::max({1.0, grid.width / width, grid.height / height});
    if (flame_rows / scale < least_flame_share * height) {
        scale = std::max(1.0, flame_rows / height);
    }

    const Size cells{rounded_within(width * scale, grid.width),
                     rounded_within(height * scale, grid.height)};
    const Size pixels{rounded_within(cells.width / scale, screen.width),
                      rounded_within(cells.height / scale / aspect, screen.height)};
    return centred(grid, cells, pixels);
}

Framing fit_whole(Size grid, Size screen) {
    const double scale =
        std::min(1.0 * screen.width / grid.width, 1.0 * screen.height / grid.height);
    return {.cells = grid,
            .pixels = {rounded_within(grid.width * scale, screen.width),
                       rounded_within(grid.height * scale, screen.height)}};
}

Framing fill_display(const Rule& rule, Display display) {
    if (!rule.flame_rows) {
        // The pixels of a very large display are too small to show any grain.
        return shrunk(display, preferred_rows, display.pixels.height < 2 * preferred_rows ? 2 : 1);
    }
    // The largest whole scale at which the flames fit.
    const int rows = *rule.flame_rows;
    if (rows > display.pixels.height) {
        return shrunk(display, rows, 1);
    }
    const int tall = display.pixels.height / rows;
    const int wide = divide_rounding_up(tall * display.pixel_aspect, rule.cell_aspect);
    return enlarged(display.pixels, {wide, tall});
}

} // namespace ember
