#include "options.hpp"

#include <algorithm>
#include <cmath>

namespace ember::app {

double Options::playing_rate() const {
    return steps_per_second() > 0 ? steps_per_second() : rule.steps_per_second;
}

std::optional<std::int64_t> Options::frames_to_write() const {
    const auto [warmup, frames, duration] = schedule;
    if (!duration) {
        return frames;
    }
    const std::int64_t in_duration =
        std::max<std::int64_t>(std::llround(*duration * playing_rate()), 1);
    return std::min(in_duration, frames.value_or(in_duration));
}

} // namespace ember::app
