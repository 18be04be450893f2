#include "terminal/full_screen.hpp"

#include "options.hpp"
#include "system/standard_output.hpp"

#include <poll.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <string_view>

namespace ember::app {
namespace {

// Alternate screen, no cursor, no wrapping. With wrapping, a frame that arrives just after the
// window has shrunk would scroll the screen.
constexpr std::string_view enter_sequence = "\x1b[?1049h\x1b[?25l\x1b[?7l";
constexpr std::string_view leave_sequence = "\x1b[m\x1b[?1049l\x1b[?7h\x1b[?25h";

// A terminal that takes no output for this long must not keep the process alive.
constexpr int patience_milliseconds = 2000;

// Globals, because the signal handler restores the terminal too.
termios original_modes;
std::atomic<bool> holding = false;

termios for_single_keys(termios modes) {
    modes.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO);
    // Without NOFLSH, a second Ctrl-C would discard the output that restores the terminal.
    modes.c_lflag |= ISIG | NOFLSH;
    modes.c_iflag &= ~static_cast<tcflag_t>(IXON);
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

/// Async-signal-safe.
void write_leave_sequence() {
    pollfd output{.fd = STDOUT_FILENO, .events = POLLOUT, .revents = 0};
    for (std::string_view rest = leave_sequence; !rest.empty();) {
        const int ready = poll(&output, 1, patience_milliseconds);
        const ssize_t written = ready > 0 ? write(STDOUT_FILENO, rest.data(), rest.size()) : ready;
        if (written > 0) {
            rest.remove_prefix(written);
        } else if (written == 0 || errno != EINTR) {
            return;
        }
    }
}

/// Whether the line settings are still the fire's. When Ctrl-Z stops a script that started the
/// fire, the shell takes the terminal at once, and may have set its own by now.
bool modes_are_ours() {
    termios modes{};
    return tcgetattr(keyboard_descriptor(), &modes) == 0 &&
           modes.c_lflag == for_single_keys(original_modes).c_lflag;
}

/// Async-signal-safe. A signal may interrupt it and run it again, so `holding` is cleared last.
void give_terminal_back() {
    if (!holding) {
        return;
    }
    // With SIGTTOU blocked, this works from the background too.
    sigset_t background_write{};
    sigemptyset(&background_write);
    sigaddset(&background_write, SIGTTOU);
    sigset_t previous_mask{};
    pthread_sigmask(SIG_BLOCK, &background_write, &previous_mask);

    if (modes_are_ours()) {
        // Keys that were meant for the fire should not reach the shell. Those typed once its screen
        // shows again should, so this comes first.
        tcflush(keyboard_descriptor(), TCIFLUSH);
        set_modes(original_modes);
    }
    write_leave_sequence();
    holding = false;
    pthread_sigmask(SIG_SETMASK, &previous_mask, nullptr);
}

} // namespace

Size terminal_size() {
    winsize size{};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_col == 0 || size.ws_row == 0) {
        return default_terminal;
    }
    return {std::min<int>(size.ws_col, max_terminal_side),
            std::min<int>(size.ws_row, max_terminal_side)};
}

int keyboard_descriptor() {
    return isatty(STDIN_FILENO) != 0 ? STDIN_FILENO : STDOUT_FILENO;
}

FullScreen::FullScreen() : cleanup_(give_terminal_back) {
    // This waits for the foreground, so the modes saved are not those of the shell's line editor.
    while (tcdrain(keyboard_descriptor()) != 0) {
        if (errno != EINTR || stop_requested()) {
            return;
        }
    }
    holding = tcgetattr(keyboard_descriptor(), &original_modes) == 0;
    if (holding && set_modes(for_single_keys(original_modes))) {
        write_to_stdout(enter_sequence);
    }
}

FullScreen::~FullScreen() {
    give_terminal_back();
}

} // namespace ember::app
