#include "support/terminal_session.hpp"

#include "controls/clock.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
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

TerminalSession::TerminalSession(const std::string& command, Size size, Answers answers)
    : screen_(size), our_end_(posix_openpt(O_RDWR | O_NOCTTY)), answers_(std::move(answers)) {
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
    answer_queries_from(output_.size() - bytes.size());
    return true;
}

void TerminalSession::answer_queries_from(std::size_t new_output) {
    std::map<std::size_t, std::string_view> by_place;
    for (const auto& [query, answer] : answers_) {
        // A query may have begun in the output before.
        std::size_t place = new_output - std::min(new_output, query.size() - 1);
        while ((place = output_.find(query, place)) != std::string::npos) {
            by_place[place++] = answer;
        }
    }
    for (const auto& [place, answer] : by_place) {
        unsent_answers_ += answer;
    }
    hold_answers(holds_answers_);
}

void TerminalSession::hold_answers(bool hold) {
    holds_answers_ = hold;
    if (!hold) {
        type(std::exchange(unsent_answers_, ""));
    }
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

bool TerminalSession::wait_for_output(std::string_view bytes) {
    return wait_for([&] { return output_.find(bytes) != std::string::npos; });
}

bool TerminalSession::wait_for_silence() {
    std::size_t heard = output_.size();
    app::Seconds last_heard = app::now();
    return wait_for([&] {
        if (std::exchange(heard, output_.size()) != output_.size()) {
            last_heard = app::now();
        }
        return app::now() - last_heard > app::Seconds(0.2);
    });
}

std::int64_t TerminalSession::count_in_output(std::string_view bytes) const {
    std::int64_t count = 0;
    for (std::size_t place = 0; (place = output_.find(bytes, place)) != std::string::npos;
         ++place) {
        ++count;
    }
    return count;
}

std::string TerminalSession::input_left() const {
    termios settings{};
    require(tcgetattr(their_end_, &settings) == 0);
    termios without_lines = settings;
    without_lines.c_lflag &= ~static_cast<tcflag_t>(ICANON);
    without_lines.c_cc[VMIN] = 0;
    without_lines.c_cc[VTIME] = 0;
    require(tcsetattr(their_end_, TCSANOW, &without_lines) == 0);
    std::string input(4096, '\0');
    input.resize(std::max<ssize_t>(read(their_end_, input.data(), input.size()), 0));
    require(tcsetattr(their_end_, TCSANOW, &settings) == 0);
    return input;
}

int TerminalSession::wait_for_exit() {
    const bool ended = wait_for([&] { return process_->status() && !read_output(); });
    return ended ? process_->wait() : -1;
}

bool TerminalSession::is_restored() const {
    termios settings{};
    require(tcgetattr(our_end_, &settings) == 0);
    const auto ends_with = [&](std::string_view restore, std::string_view change) {
        return output_.rfind(restore) + 1 >= output_.rfind(change) + 1;
    };
    const Screen::Modes& modes = screen_.modes();
    return settings.c_lflag == first_settings_.c_lflag &&
           settings.c_iflag == first_settings_.c_iflag &&
           settings.c_oflag == first_settings_.c_oflag &&
           settings.c_cc[VSUSP] == first_settings_.c_cc[VSUSP] && !modes.alternate_screen &&
           modes.cursor_visible && !modes.reports_mouse && screen_.colors_are_reset() &&
           ends_with("\x1b[?7h", "\x1b[?7l") && ends_with("\x1b[?2004l", "\x1b[?2004h") &&
           ends_with("\x1b[?2026l", "\x1b[?2026h") && input_left().empty();
}

} // namespace ember::test
