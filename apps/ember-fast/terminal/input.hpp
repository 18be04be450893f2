#pragma once

#include "controls/clock.hpp"
#include "terminal/input_parser.hpp"

#include <atomic>
#include <vector>

namespace ember::app {

/// The descriptor that the terminal's keys arrive on.
[[nodiscard]] int keyboard_descriptor();

/// Whether replies to what is written to standard output can be read there.
[[nodiscard]] bool can_hear_replies();

/// Reads the terminal.
class Input {
public:
    struct Arrivals {
        std::vector<InputEvent> events;
        bool hung_up = false;
        bool other_is_readable = false;
    };

    /// What the terminal still has to answer.
    struct Debt {
        int fences = 0;
        bool has_answered = false;
        /// How long to wait for each answer, or else until when for the first.
        Seconds patience{};
        Seconds first_answer_deadline{};
    };

    Input();

    /// Sleeps until `deadline`, until there is input, or until `other` is readable.
    [[nodiscard]] Arrivals wait_until(Seconds deadline, int other);

    void expect(Debt debt);
    [[nodiscard]] bool gets_answers() const { return has_answered_; }
    /// Whether the terminal answers, or it is too early to tell.
    [[nodiscard]] bool may_get_answers() const {
        return has_answered_ || now() < first_answer_deadline_.load();
    }

    /// Reads up to the last answer that is owed and no further, so that no reply reaches the shell
    /// and later keys do. Async-signal-safe.
    void discard_answers(int more_fences);

private:
    [[nodiscard]] std::optional<InputEvent> parse(char byte);
    [[nodiscard]] Seconds end_of_sequence() const;

    /// Negative if the terminal is open for writing only.
    int keyboard_;
    InputParser parser_;
    Seconds last_byte_time_{};
    /// Of the last byte that was no part of a sequence, or that began a paste.
    Seconds last_text_time_{};
    std::atomic<int> fences_owed_ = 0;
    std::atomic<Seconds> patience_{};
    std::atomic<bool> has_answered_ = false;
    std::atomic<Seconds> first_answer_deadline_{};
};

} // namespace ember::app
