#include <ember/core/arithmetic.hpp>
#include <ember/render/framing.hpp>

#include <algorithm>
#include <cmath>

namespace ember {
namespace {

// Flames lower than this share of the screen read as a line.
constexpr double least_flame_share = 1.0 / 8;

// From about here on, the grain of single cells averages out into smooth flames.
constexpr int preferred_rows = 720;

// Only a screen of one or two lines reaches this. Its grid would grow enormously wide.
constexpr double most_default_cells = 16e6;

int rounded_within(double length, int limit) {
    return static_cast<int>(std::lround(std::clamp<double>(length, 1, limit)));
}

} // namespace

Framing frame_fire(const Rule& rule, Size grid, Size screen) {
    double cells_per_pixel = std::max({1.0, static_cast<double>(grid.width) / screen.width,
                                       static_cast<double>(grid.height) / screen.height});

    const double flame_rows = std::min(rule.flame_rows.value_or(grid.height), grid.height);
    if (flame_rows / cells_per_pixel < least_flame_share * screen.height) {
        cells_per_pixel = std::max(1.0, flame_rows / screen.height);
    }

    const Size cells{rounded_within(screen.width * cells_per_pixel, grid.width),
                     rounded_within(screen.height * cells_per_pixel, grid.height)};
    const Size pixels{rounded_within(cells.width / cells_per_pixel, screen.width),
                      rounded_within(cells.height / cells_per_pixel, screen.height)};
    return {.first_column = (grid.width - cells.width) / 2, .cells = cells, .pixels = pixels};
}

Size grid_for_screen(const Rule& rule, Size screen) {
    if (rule.flame_rows) {
        return screen;
    }
    const auto pixels = static_cast<double>(screen.area());
    const auto affordable = static_cast<int>(std::sqrt(most_default_cells / pixels));
    const int wanted = divide_rounding_up(preferred_rows, screen.height);
    const int cells_per_pixel = std::max(std::min(wanted, affordable), 2);
    return {screen.width * cells_per_pixel, screen.height * cells_per_pixel};
}

} // namespace ember
