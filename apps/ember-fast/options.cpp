#include "options.hpp"

#include <algorithm>
#include <cmath>

namespace ember::app {

std::optional<std::int64_t> Options::frames_to_write() const {
    if (!duration) {
        return frames;
    }
    const double rate = fps && *fps > 0 ? *fps : rule.steps_per_second;
    const std::int64_t in_duration = std::max<std::int64_t>(std::llround(*duration * rate), 1);
    return std::min(in_duration, frames.value_or(in_duration));
}

} // namespace ember::app
