#include "support/terminal_session.hpp"

#include "clock.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <array>
#include <cstdlib>
#include <stdexcept>
#include <utility>

namespace ember::test {
namespace {

// Only a failing test waits this long.
constexpr app::Seconds patience{30};

void require(bool succeeded) {
    if (!succeeded) {
        throw std::runtime_error("the pseudo-terminal failed");
    }
}

} // namespace

TerminalSession::TerminalSession(const std::string& command, Size size)
    : screen_(size), our_end_(posix_openpt(O_RDWR | O_NOCTTY)) {
    require(our_end_ >= 0 && grantpt(our_end_) == 0 && unlockpt(our_end_) == 0);
    fcntl(our_end_, F_SETFD, FD_CLOEXEC);
    their_end_ = open(ptsname(our_end_), O_RDWR | O_NOCTTY | O_CLOEXEC);
    require(their_end_ >= 0 && tcgetattr(our_end_, &first_settings_) == 0);
    set_window_size(size);
    process_ = std::make_unique<Process>(command, workspace_.folder(), their_end_);
}

TerminalSession::~TerminalSession() {
    hang_up();
    close(their_end_);
}

void TerminalSession::type(std::string_view keys) const {
    require(write(our_end_, keys.data(), keys.size()) == std::ssize(keys));
}

void TerminalSession::resize(Size size) {
    screen_.resize(size);
    set_window_size(size);
}

void TerminalSession::set_window_size(Size size) const {
    winsize window{};
    window.ws_col = static_cast<unsigned short>(size.width);
    window.ws_row = static_cast<unsigned short>(size.height);
    require(ioctl(our_end_, TIOCSWINSZ, &window) == 0);
}

void TerminalSession::hang_up() {
    close(std::exchange(our_end_, -1));
}

bool TerminalSession::read_output() {
    pollfd source{.fd = our_end_, .events = POLLIN, .revents = 0};
    std::array<char, 1 << 14> buffer{};
    const ssize_t count =
        poll(&source, 1, 10) > 0 ? read(our_end_, buffer.data(), buffer.size()) : 0;
    if (count <= 0) {
        return false;
    }
    const std::string_view bytes(buffer.data(), count);
    output_ += bytes;
    screen_.feed(bytes);
    return true;
}

bool TerminalSession::wait_for(const std::function<bool()>& done) {
    for (const app::Seconds deadline = app::now() + patience; app::now() < deadline;
         read_output()) {
        if (done()) {
            return true;
        }
    }
    return false;
}

bool TerminalSession::wait_for_fire() {
    return wait_for([&] { return screen_.modes().alternate_screen && screen_.is_fully_painted(); });
}

bool TerminalSession::wait_for_text(std::string_view text) {
    return wait_for([&] { return screen_.text().find(text) != std::string::npos; });
}

int TerminalSession::wait_for_exit() {
    const bool ended = wait_for([&] { return process_->status() && !read_output(); });
    return ended ? process_->wait() : -1;
}

bool TerminalSession::is_restored() const {
    termios settings{};
    require(tcgetattr(our_end_, &settings) == 0);
    const bool wraps = output_.rfind("\x1b[?7h") + 1 >= output_.rfind("\x1b[?7l") + 1;
    return settings.c_lflag == first_settings_.c_lflag &&
           settings.c_iflag == first_settings_.c_iflag && !screen_.modes().alternate_screen &&
           screen_.modes().cursor_visible && wraps && screen_.colors_are_reset();
}

} // namespace ember::test
