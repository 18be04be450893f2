#include "options.hpp"

#include "cli/values.hpp"

#include <ember/render/framing.hpp>

#include <algorithm>
#include <cmath>

namespace ember::app {

std::vector<Rgb> Options::colors() const {
    const Palette chosen = palette ? *palette : choose(rule.palette, palettes());
    return chosen.colors_for(rule);
}

Size Options::grid_for(Size terminal_size) const {
    return grid.value_or(framing_for(terminal_size).cells);
}

Framing Options::framing_for(Size terminal_size) const {
    const Display display = display_of(terminal_size, glyphs);
    return grid ? frame_fire(rule, *grid, display) : fill_display(rule, display);
}

std::optional<std::int64_t> Options::frames_to_write() const {
    if (!duration) {
        return frames;
    }
    const double rate = fps && *fps > 0 ? *fps : rule.steps_per_second;
    const std::int64_t in_duration = std::max<std::int64_t>(std::llround(*duration * rate), 1);
    return std::min(in_duration, frames.value_or(in_duration));
}

} // namespace ember::app
