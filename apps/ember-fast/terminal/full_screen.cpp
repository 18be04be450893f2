#include "terminal/full_screen.hpp"

#include "system/shared_memory.hpp"
#include "system/standard_output.hpp"
#include "terminal/abilities.hpp"

#include <ember/render/image_encoders.hpp>

#include <poll.h>
#include <termios.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <string_view>

namespace ember::app {
namespace {

// Alternate screen, no cursor, no wrapping, and marks around pasted text. With wrapping, a frame
// that arrives just after the window has shrunk would scroll the screen.
constexpr std::string_view enter_screen = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h";
constexpr std::string_view leave_screen = "\x1b[m\x1b[?2004l\x1b[?1049l\x1b[?7h\x1b[?25h";

// Buttons and drags, in the form that has no limit on the column.
constexpr std::string_view report_mouse = "\x1b[?1002h\x1b[?1006h";
constexpr std::string_view ignore_mouse = "\x1b[?1002l\x1b[?1006l";

// xterm keeps sixel images that are merely erased, and stays ten times slower for them.
constexpr std::string_view scroll_everything_away = "\x1b[m\x1b[2048S";

// A signal may have cut a frame short, inside an image or a synchronized update.
constexpr std::string_view end_frame = "\x1b\\\x1b[?2026l";

// A terminal that takes no output for this long must not keep the process alive.
constexpr int patience_milliseconds = 2000;

// Globals, because the signal handler restores the terminal too.
termios original_modes;
FullScreen::Features features_in_use;
Input* terminal_input = nullptr;
std::atomic<bool> holding_modes = false;
std::atomic<bool> holding_screen = false;
std::atomic<bool> has_kitty_image = false;
std::atomic<bool> has_sixel_images = false;

termios for_single_keys(termios modes) {
    modes.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO);
    // Without NOFLSH, a second Ctrl-C would discard the output that restores the terminal.
    modes.c_lflag |= ISIG | NOFLSH;
    modes.c_iflag &= ~static_cast<tcflag_t>(IXON);
    // Frames have no newlines to translate, and a pty is faster if it need not look for them.
    if (features_in_use.escapes) {
        modes.c_oflag &= ~static_cast<tcflag_t>(OPOST);
    }
    // Ctrl-Z comes as a key. As a signal it would stop a script that started the fire at once, and
    // the shell would get the replies that are on their way.
    modes.c_cc[VSUSP] = _POSIX_VDISABLE;
    modes.c_cc[VMIN] = 1;
    modes.c_cc[VTIME] = 0;
    return modes;
}

/// In the background, this call suspends the process until it is in the foreground again. Returns
/// false if the process was told to stop meanwhile, or the terminal has gone.
bool set_modes(const termios& modes) {
    while (tcsetattr(keyboard_descriptor(), TCSANOW, &modes) != 0) {
        if (errno != EINTR || stop_requested()) {
            return false;
        }
    }
    return true;
}

/// Async-signal-safe. Returns whether the terminal took it all.
bool write_patiently(std::string_view bytes) {
    pollfd output{.fd = STDOUT_FILENO, .events = POLLOUT, .revents = 0};
    for (std::string_view rest = bytes; !rest.empty();) {
        const int ready = poll(&output, 1, patience_milliseconds);
        const ssize_t written = ready > 0 ? write(STDOUT_FILENO, rest.data(), rest.size()) : ready;
        if (written > 0) {
            rest.remove_prefix(written);
        } else if (written == 0 || errno != EINTR) {
            return false;
        }
    }
    return true;
}

/// Whether the line settings are still the fire's. When a signal stops or ends a script that
/// started the fire, the shell takes the terminal at once, and may have set its own by now.
bool modes_are_ours() {
    termios modes{};
    return tcgetattr(keyboard_descriptor(), &modes) == 0 &&
           modes.c_lflag == for_single_keys(original_modes).c_lflag;
}

/// Reading from the background would take the shell's keys.
bool is_in_foreground() {
    const pid_t group = tcgetpgrp(keyboard_descriptor());
    return group <= 0 || group == getpgrp();
}

/// Keys that were meant for the fire should not reach the shell, and nor should the mouse. Those
/// typed once its screen shows again should. The answer to a last fence divides the two.
/// Returns whether the terminal took it all.
bool write_farewell(bool with_fence) {
    return FullScreen::remove_images() &&
           write_patiently(features_in_use.mouse ? ignore_mouse : "") &&
           write_patiently(with_fence ? fence : "") && write_patiently(leave_screen);
}

/// Async-signal-safe. A signal may interrupt it and run it again, so each flag is cleared last.
void give_terminal_back() {
    if (!holding_modes) {
        return;
    }
    // With SIGTTOU blocked, this works from the background too.
    sigset_t background_write{};
    sigemptyset(&background_write);
    sigaddset(&background_write, SIGTTOU);
    sigset_t previous_mask{};
    pthread_sigmask(SIG_BLOCK, &background_write, &previous_mask);

    const bool may_read = modes_are_ours() && is_in_foreground();
    const bool with_fence = may_read && holding_screen && terminal_input->gets_answers();
    if (may_read && !terminal_input->may_get_answers()) {
        tcflush(keyboard_descriptor(), TCIFLUSH);
    }
    const bool has_left = !holding_screen || write_farewell(with_fence);
    holding_screen = false;
    if (may_read && has_left) {
        terminal_input->discard_answers(with_fence ? 1 : 0);
    }
    if (modes_are_ours()) {
        set_modes(original_modes);
    }
    remove_shared_memory();
    holding_modes = false;
    pthread_sigmask(SIG_SETMASK, &previous_mask, nullptr);
}

void give_terminal_back_in_emergency() {
    if (holding_screen) {
        write_patiently(end_frame);
    }
    give_terminal_back();
}

} // namespace

FullScreen::FullScreen(Features features, Input& input)
    : cleanup_(give_terminal_back_in_emergency) {
    features_in_use = features;
    terminal_input = &input;
    // This waits for the foreground, so the modes saved are not those of the shell's line editor.
    while (tcdrain(keyboard_descriptor()) != 0) {
        if (errno != EINTR || stop_requested()) {
            return;
        }
    }
    holding_modes = tcgetattr(keyboard_descriptor(), &original_modes) == 0;
    if (holding_modes && set_modes(for_single_keys(original_modes)) && features.escapes) {
        holding_screen = true;
        write_to_stdout({enter_screen, features.mouse ? report_mouse : ""});
    }
}

bool FullScreen::is_held() {
    return holding_screen;
}

void FullScreen::expect_images(bool kitty, bool sixel) {
    has_kitty_image = kitty;
    has_sixel_images = sixel;
}

bool FullScreen::remove_images() {
    return write_patiently(has_kitty_image ? delete_kitty_image : "") &&
           write_patiently(has_sixel_images ? scroll_everything_away : "");
}

FullScreen::~FullScreen() {
    give_terminal_back();
}

} // namespace ember::app
