#include "controls/settings.hpp"

#include <algorithm>

namespace ember::app {

const Palette& FireSettings::palette_in_use() const {
    return palette ? *palette : *std::ranges::find(palettes(), rule.palette, &Palette::name);
}

Size FireSettings::grid_for(Display display) const {
    return grid.value_or(framing_for(display).cells);
}

Framing FireSettings::framing_for(Display display) const {
    if (has_a_cell_a_pixel && !grid) {
        return {.cells = display.pixels, .pixels = display.pixels};
    }
    return grid ? frame_fire(rule, *grid, display) : fill_display(rule, display);
}

} // namespace ember::app
