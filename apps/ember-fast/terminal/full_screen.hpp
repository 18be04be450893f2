#pragma once

#include "system/signals.hpp"

#include <ember/core/size.hpp>

namespace ember::app {

/// The size of the terminal on standard output, in characters.
[[nodiscard]] Size terminal_size();

/// The descriptor that the terminal's keys arrive on.
[[nodiscard]] int keyboard_descriptor();

/// Holds the terminal: alternate screen, no cursor, and keys unechoed and unbuffered. It gives all
/// of that back when destroyed, and also when a signal or a crash ends the process.
/// Only one may exist at a time.
class FullScreen {
public:
    FullScreen();
    FullScreen(const FullScreen&) = delete;
    FullScreen& operator=(const FullScreen&) = delete;
    ~FullScreen();

private:
    EmergencyCleanup cleanup_;
};

} // namespace ember::app
