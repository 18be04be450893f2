#pragma once

#include <ember/core/rule.hpp>
#include <ember/core/size.hpp>

namespace ember {

/// Which cells are shown, and how large. The cells start at the source. On the screen they stand
/// on the bottom edge, centred.
struct Framing {
    int first_column = 0;
    Size cells;
    /// No larger than `cells`, and of the same shape.
    Size pixels;
};

/// Shows the whole grid, pixel for pixel if it fits and shrunk if not. Where that would reduce
/// the flames to a line, shows the middle of the flames instead.
[[nodiscard]] Framing frame_fire(const Rule& rule, Size grid, Size screen);

/// A grid on which `rule` looks its best and fills a screen of this many pixels.
[[nodiscard]] Size grid_for_screen(const Rule& rule, Size screen);

} // namespace ember
