#pragma once

#include "controls/gestures.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <variant>

namespace ember::app {

struct MouseReport {
    MouseMove move;
    /// Counted from 0, at the top left.
    int column = 0;
    int row = 0;

    friend bool operator==(MouseReport, MouseReport) = default;
};

/// The terminal's answer to a query.
struct Reply {
    enum class Kind : std::uint8_t {
        /// DA1. The numbers are its features.
        device_attributes,
        /// DECRPM: a mode, and its state.
        mode,
        /// XTSMGRAPHICS: an item, a status, and the item's values.
        graphics_limit,
        /// XTWINOPS: a code, a height and a width.
        window,
        /// The id of a kitty image that could be loaded.
        kitty_ok,
        /// OSC 11: red, green and blue, up to 255.
        background,
    };

    Kind kind;
    /// Those that were not given are 0.
    std::array<int, 24> numbers{};

    friend bool operator==(const Reply&, const Reply&) = default;
};

using InputEvent = std::variant<Key, MouseReport, Reply>;

/// Turns a terminal's input into events, a byte at a time, so that it cannot matter how the input
/// is split. Pasted text and unknown replies give none. It neither allocates nor reads a clock.
class InputParser {
public:
    [[nodiscard]] std::optional<InputEvent> feed(char byte);

    /// Whether the input ended on an Esc, which is the Esc key if nothing follows soon.
    [[nodiscard]] bool ends_on_escape() const { return state_ == State::escape; }
    [[nodiscard]] bool ends_in_sequence() const { return state_ != State::plain; }

    [[nodiscard]] bool is_pasting() const { return is_pasting_; }
    void end_paste() { is_pasting_ = false; }

    /// Gives up on an unfinished sequence.
    [[nodiscard]] std::optional<InputEvent> time_out();

private:
    enum class State : std::uint8_t {
        plain,
        escape,
        /// After `ESC [`, up to a final byte.
        control,
        /// After `ESC O` or `ESC [ [`, which take one more byte.
        short_key,
        /// After `ESC [ M`, which takes three.
        old_mouse,
        /// After `ESC P`, `ESC ]` and their kin, up to `ESC \` or a bell.
        string,
        string_escape,
    };

    std::optional<InputEvent> advance(char byte);
    std::optional<InputEvent> after_escape(char byte);
    std::optional<InputEvent> end_control(char final_byte);
    [[nodiscard]] std::optional<InputEvent> unless_pasted(std::optional<InputEvent> event) const;

    void keep(char byte);
    [[nodiscard]] std::string_view kept() const { return {kept_.data(), kept_length_}; }

    State state_ = State::plain;
    bool is_pasting_ = false;
    /// The start of the sequence so far. What does not fit is of no interest.
    std::array<char, 96> kept_{};
    std::size_t kept_length_ = 0;
};

} // namespace ember::app
