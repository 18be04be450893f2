#pragma once

#include <cstdint>
#include <string_view>

namespace ember::app {

/// Finds the keys that quit in a terminal's input, however it is split. Arrows and function keys
/// also begin with Esc, and some end in `q`, so it follows escape sequences.
class KeyParser {
public:
    /// Returns whether `input` completes a key that quits.
    [[nodiscard]] bool feed(std::string_view input);

    /// Whether the input ended on an Esc. If nothing follows soon, it was the Esc key.
    [[nodiscard]] bool ends_on_escape() const { return state_ == State::escape; }

private:
    enum class State : std::uint8_t { plain, escape, sequence };

    [[nodiscard]] bool feed(char byte);

    State state_ = State::plain;
};

} // namespace ember::app
