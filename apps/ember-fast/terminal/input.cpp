#include "terminal/input.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <span>

namespace ember::app {
namespace {

// What a terminal sends at once arrives well within the first. A network may need the second.
constexpr Seconds escape_delay{0.05};
constexpr Seconds sequence_delay{1};

constexpr Seconds longest_gap_in_paste{2};

bool is_readable(int descriptor) {
    return (fcntl(descriptor, F_GETFL) & O_ACCMODE) != O_WRONLY;
}

bool is_hang_up(ssize_t read_result) {
    return read_result == 0 || (read_result < 0 && errno != EINTR && errno != EAGAIN);
}

bool is_answer(const std::optional<InputEvent>& event) {
    const Reply* const reply = event ? std::get_if<Reply>(&*event) : nullptr;
    return reply != nullptr && reply->kind == Reply::Kind::device_attributes;
}

} // namespace

int keyboard_descriptor() {
    return isatty(STDIN_FILENO) != 0 ? STDIN_FILENO : STDOUT_FILENO;
}

bool can_hear_replies() {
    const int keyboard = keyboard_descriptor();
    struct stat input{};
    struct stat output{};
    const bool is_one_device = fstat(keyboard, &input) == 0 && fstat(STDOUT_FILENO, &output) == 0 &&
                               input.st_rdev == output.st_rdev;
    // /dev/tty is a device of its own that stands for the session's terminal.
    const bool is_one_session =
        tcgetsid(keyboard) > 0 && tcgetsid(keyboard) == tcgetsid(STDOUT_FILENO);
    return is_readable(keyboard) && (is_one_device || is_one_session);
}

Input::Input() : keyboard_(is_readable(keyboard_descriptor()) ? keyboard_descriptor() : -1) {}

Input::Arrivals Input::wait_until(Seconds deadline, int other) {
    std::array sources{pollfd{.fd = keyboard_, .events = POLLIN, .revents = 0},
                       pollfd{.fd = other, .events = POLLIN, .revents = 0}};
    const int ready = poll(sources.data(), sources.size(),
                           milliseconds_until(std::min(deadline, end_of_sequence())));

    Arrivals arrivals;
    arrivals.other_is_readable = ready < 0 || sources[1].revents != 0;
    const auto collect = [&](const std::optional<InputEvent>& event) {
        if (event) {
            arrivals.events.push_back(*event);
        }
    };
    if (sources[0].revents != 0) {
        std::array<char, 4096> bytes{};
        const ssize_t count = read(keyboard_, bytes.data(), bytes.size());
        arrivals.hung_up = is_hang_up(count);
        last_byte_time_ = now();
        for (const char byte : std::span(bytes).first(std::max<ssize_t>(count, 0))) {
            collect(parse(byte));
        }
    } else if (ready >= 0 && now() >= end_of_sequence()) {
        collect(parser_.time_out());
    }
    return arrivals;
}

std::optional<InputEvent> Input::parse(char byte) {
    // A paste whose end got lost must not disable the keys for good.
    if (last_byte_time_ > last_text_time_ + longest_gap_in_paste) {
        parser_.end_paste();
    }
    if (!parser_.is_pasting() || (!parser_.ends_in_sequence() && byte != '\x1b')) {
        last_text_time_ = last_byte_time_;
    }
    return parser_.feed(byte);
}

Seconds Input::end_of_sequence() const {
    if (!parser_.ends_in_sequence()) {
        return never;
    }
    // While an answer is due, an Esc may be its start. If it is the key, that answer will show it.
    const bool is_answer_due = fences_owed_ > 0 && may_get_answers();
    return last_byte_time_ +
           (parser_.ends_on_escape() && !is_answer_due ? escape_delay : sequence_delay);
}

void Input::expect(Debt debt) {
    fences_owed_ = debt.fences;
    patience_ = debt.patience;
    has_answered_ = debt.has_answered;
    first_answer_deadline_ = debt.first_answer_deadline;
}

void Input::discard_answers(int more_fences) {
    fences_owed_ += more_fences;
    Seconds deadline = has_answered_ ? now() + patience_.load() : first_answer_deadline_.load();
    pollfd source{.fd = keyboard_, .events = POLLIN, .revents = 0};
    while (fences_owed_ > 0 && now() < deadline) {
        if (poll(&source, 1, milliseconds_until(deadline)) <= 0) {
            continue;
        }
        char byte = 0;
        const ssize_t count = read(keyboard_, &byte, 1);
        if (is_hang_up(count)) {
            return;
        }
        if (count == 1 && is_answer(parser_.feed(byte))) {
            --fences_owed_;
            deadline = now() + patience_.load();
        }
    }
}

} // namespace ember::app
