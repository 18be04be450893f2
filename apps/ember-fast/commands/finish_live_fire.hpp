#pragma once

#include "controls/live_fire.hpp"
#include "options.hpp"
#include "system/signals.hpp"
#include "system/standard_output.hpp"

#include <cstdlib>

namespace ember::app {

/// Prints the statistics. If a step is still going on, it ends the process, so that the user need
/// not wait.
inline void finish_live_fire(const Options& options, LiveFire& fire) {
    if (options.stats) {
        write_to_stderr(fire.summary());
    }
    if (fire.is_busy()) {
        die_if_stop_requested();
        std::_Exit(0);
    }
}

} // namespace ember::app
