#pragma once

#include "controls/engine.hpp"

namespace ember::app {

/// Throws `UsageError` if the grid does not fit in memory.
[[nodiscard]] Engine light_fire(const FireSettings& settings, Display display);

} // namespace ember::app
