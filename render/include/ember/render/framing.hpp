#pragma once

#include <ember/core/rule.hpp>
#include <ember/core/size.hpp>

namespace ember {

/// What a fire is shown on.
struct Display {
    Size pixels;
    /// How many times as tall as wide a pixel is.
    int pixel_aspect = 1;
    /// Whether a pixel is too small to be seen as a cell, as a screen's own are.
    bool is_fine = false;

    friend constexpr bool operator==(Display, Display) = default;
};

constexpr Display screen_display(Size pixels) {
    return {.pixels = pixels, .is_fine = true};
}

/// Which cells are shown, and how large. On the display they stand on the bottom edge, centred.
struct Framing {
    int first_column = 0;
    int first_row = 0;
    Size cells;
    /// Enlarged cells may overhang the display at the top and the right, by less than a cell.
    Size pixels;

    friend constexpr bool operator==(Framing, Framing) = default;
};

/// Shows the whole grid, pixel for pixel if it fits and shrunk if not. Two things come before the
/// whole grid: showing the flames pixel for pixel, and not reducing them to a line. A fine display
/// enlarges a grid by the largest whole factor that fits.
[[nodiscard]] Framing frame_fire(const Rule& rule, Size grid, Display display);

/// Shows the whole grid as large as it fits, with square cells.
[[nodiscard]] Framing fit_whole(Size grid, Size screen);

/// Fills the display with a grid, of the size `cells`, on which `rule` looks its best.
[[nodiscard]] Framing fill_display(const Rule& rule, Display display);

} // namespace ember
