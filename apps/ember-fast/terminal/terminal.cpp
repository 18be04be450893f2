#include "terminal/terminal.hpp"

#include "options.hpp"
#include "system/shared_memory.hpp"
#include "system/standard_output.hpp"
#include "terminal/environment.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <utility>

namespace ember::app {
namespace {

constexpr std::string_view begin_update = "\x1b[?2026h";
constexpr std::string_view end_update = "\x1b[?2026l";

constexpr std::string_view erase_screen = "\x1b[2J";

constexpr Key control_z{0x1A};

// A fire that ends before its first answer waits until this long after the query.
constexpr Seconds longest_local_answer{0.5};
constexpr Seconds longest_remote_answer{3};

} // namespace

Window measure_window() {
    winsize size{};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_col == 0 || size.ws_row == 0) {
        return {.characters = default_terminal, .character = {}};
    }
    return {.characters = {std::min<int>(size.ws_col, max_terminal_side),
                           std::min<int>(size.ws_row, max_terminal_side)},
            .character = {size.ws_xpixel / size.ws_col, size.ws_ypixel / size.ws_row}};
}

Terminal::Terminal(FullScreen::Features features, double bytes_per_second)
    : features_{.escapes = features.escapes, .mouse = features.mouse && can_hear_replies()},
      bytes_per_second_(bytes_per_second), link_(bytes_per_second, now()) {
    take_screen();
}

void Terminal::take_screen() {
    input_.expect({});
    screen_.emplace(features_, input_);
    link_ = Link(bytes_per_second_, now());
    first_answer_deadline_ = now() + (is_remote() ? longest_remote_answer : longest_local_answer);
    can_ask_ = FullScreen::is_held() && can_hear_replies();
    if (can_ask_) {
        send_fenced(synchronized_output_query);
    }
    // Giving the screen back discards the answers that were on their way.
    if (wants_graphics_ && !knows_graphics_) {
        send_graphics_queries();
    }
}

Terminal::Events Terminal::wait_until(Seconds deadline) {
    const Input::Arrivals arrivals = input_.wait_until(deadline, signals_.descriptor());
    has_gone_ |= arrivals.hung_up;

    Events events;
    bool suspend_key = false;
    for (const InputEvent& event : arrivals.events) {
        if (const Reply* const reply = std::get_if<Reply>(&event)) {
            note_reply(*reply);
        } else if (event == InputEvent(control_z)) {
            suspend_key = true;
        } else {
            events.gestures.push_back(event);
        }
    }

    const auto [resized, suspend, continued] =
        arrivals.other_is_readable ? signals_.take() : TerminalSignals::Events{};
    // SIGSTOP gives no notice, so after any pause a shell may have changed the terminal.
    const bool retake = suspend_key || suspend || continued;
    if (retake) {
        const Seconds start = now();
        screen_.reset();
        if (suspend_key || suspend) {
            TerminalSignals::suspend(suspend_key);
        }
        // `kill %1` continues a job only so that it can end.
        if (!stop_requested()) {
            take_screen();
        }
        events.time_suspended = now() - start;
    }
    events.needs_repaint = resized || retake;
    return events;
}

void Terminal::show(std::string_view frame) {
    if (frame.empty()) {
        return;
    }
    link_.note_frame(frame.size(), now());
    const bool is_fenced = can_ask_ && !link_.is_mute(now());
    if (is_fenced) {
        note_fence(frame.size());
    }
    const bool is_synchronized = abilities_.synchronized_output;
    has_gone_ |= !write_to_stdout({is_synchronized ? begin_update : "", frame,
                                   is_synchronized ? end_update : "", is_fenced ? fence : ""});
}

void Terminal::clear() {
    FullScreen::remove_images();
    has_gone_ |= !write_to_stdout(erase_screen);
}

void Terminal::send_fenced(std::string_view bytes) {
    note_fence(bytes.size());
    has_gone_ |= !write_to_stdout({bytes, fence});
}

void Terminal::ask_about_background() {
    if (can_ask_) {
        send_fenced(background_query);
    }
}

void Terminal::ask_about_graphics() {
    if (!std::exchange(wants_graphics_, true)) {
        send_graphics_queries();
    }
}

void Terminal::send_graphics_queries() {
    knows_graphics_ = !can_ask_;
    if (can_ask_) {
        // A terminal that does not know a query may print it.
        send_fenced(graphics_queries().append(erase_screen));
        graphics_fence_ = link_.fences_sent();
    }
}

void Terminal::note_fence(std::size_t bytes) {
    link_.note_fence(bytes, now());
    tell_input_of_debt();
}

void Terminal::note_reply(const Reply& reply) {
    abilities_.learn(reply);
    if (reply.kind != Reply::Kind::device_attributes) {
        return;
    }
    link_.note_answer(now());
    tell_input_of_debt();
    if (wants_graphics_ && !knows_graphics_ && link_.answers() >= graphics_fence_) {
        knows_graphics_ = true;
        remove_shared_memory();
        FullScreen::expect_images(abilities_.kitty, abilities_.sixel);
    }
}

void Terminal::tell_input_of_debt() {
    input_.expect({.fences = link_.answers_owed(),
                   .has_answered = link_.has_answered(),
                   .patience = 3 * link_.patience(),
                   .first_answer_deadline = first_answer_deadline_});
}

} // namespace ember::app
