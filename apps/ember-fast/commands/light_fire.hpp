#pragma once

#include "controls/engine.hpp"

namespace ember::app {

/// Throws `UsageError` if the grid does not fit in memory, beside the buffers that show it.
[[nodiscard]] Engine light_fire(const FireSettings& settings, Size grid, std::int64_t buffer_bytes);

/// With its default grid and its buffers for a terminal's text.
[[nodiscard]] Engine light_fire(const FireSettings& settings, Display display);

} // namespace ember::app
