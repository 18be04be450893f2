#pragma once

#include "clock.hpp"
#include "system/signals.hpp"
#include "terminal/keys.hpp"

namespace ember::app {

/// Everything that can interrupt the fire: keys and signals.
class Input {
public:
    struct Events {
        bool quit = false;
        TerminalSignals::Events signals;
    };

    Input();

    /// Sleeps until `deadline` or an event, whichever is first.
    [[nodiscard]] Events wait_until(Seconds deadline);

private:
    /// Returns whether to quit.
    [[nodiscard]] bool read_keys();

    TerminalSignals signals_;
    /// Negative if the terminal is open for writing only.
    int keyboard_;
    KeyParser keys_;
    Seconds last_key_time_{};
};

} // namespace ember::app
