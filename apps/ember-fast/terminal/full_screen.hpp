#pragma once

#include "system/signals.hpp"
#include "terminal/input.hpp"

namespace ember::app {

/// Holds the terminal: alternate screen, no cursor, and keys unechoed and unbuffered. It gives all
/// of that back when destroyed, and also when a signal or a crash ends the process. No reply, image
/// or shared memory stays behind. Only one may exist at a time.
class FullScreen {
public:
    struct Features {
        /// Without them, only the keys change.
        bool escapes = true;
        bool mouse = false;
    };

    FullScreen(Features features, Input& input);
    FullScreen(const FullScreen&) = delete;
    FullScreen& operator=(const FullScreen&) = delete;
    ~FullScreen();

    /// False if the program was told to stop while it waited for the terminal.
    [[nodiscard]] static bool is_held();

    /// Call it before the first image.
    static void expect_images(bool kitty, bool sixel);
    /// Returns whether the terminal took the request.
    static bool remove_images();

private:
    EmergencyCleanup cleanup_;
};

} // namespace ember::app
