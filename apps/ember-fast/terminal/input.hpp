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
        /// How long to wait for each.
        Seconds patience{};
        /// When to give up on a terminal that has never answered.
        Seconds last_hope = never;
    };

    Input();

    /// Sleeps until `deadline`, until there is input, or until `other` is readable.
    [[nodiscard]] Arrivals wait_until(Seconds deadline, int other);

    void expect(Debt debt);
    [[nodiscard]] bool gets_answers() const { return last_hope_.load() == never; }
    [[nodiscard]] bool awaits_answers() const { return now() < last_hope_.load(); }

    /// Reads up to the last answer that is owed and no further, so that no reply reaches the shell
    /// and later keys do. Async-signal-safe.
    void discard_answers(int more_fences);

private:
    [[nodiscard]] Seconds end_of_sequence() const;

    /// Negative if the terminal is open for writing only.
    int keyboard_;
    InputParser parser_;
    Seconds last_byte_time_{};
    std::atomic<int> fences_owed_ = 0;
    std::atomic<Seconds> patience_{};
    std::atomic<Seconds> last_hope_{};
};

} // namespace ember::app
