// The sequences are those of ECMA-48, of xterm's "Control Sequences" and of kitty's graphics
// protocol.

#include "terminal/input_parser.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

namespace ember::app {
namespace {

using Numbers = decltype(Reply::numbers);

constexpr char escape = '\x1b';
constexpr char bell = '\a';

/// The numbers between semicolons. Other characters are passed over.
Numbers numbers_in(std::string_view text) {
    constexpr int largest = 9'999'999;
    Numbers numbers{};
    std::size_t index = 0;
    for (const char letter : text) {
        if (letter == ';') {
            ++index;
        } else if (letter >= '0' && letter <= '9' && index < numbers.size()) {
            numbers[index] = std::min(10 * numbers[index] + (letter - '0'), largest);
        }
    }
    return numbers;
}

Key key_ending_in(char final_byte) {
    constexpr std::array arrows{keys::up, keys::down, keys::right, keys::left};
    return final_byte >= 'A' && final_byte <= 'D' ? arrows[final_byte - 'A'] : keys::other;
}

/// The two lowest bits of the code are the button, where 3 is none. Columns and rows count from 1.
std::optional<InputEvent> mouse_report(int code, int column, int row, bool is_release) {
    constexpr int motion_bit = 32;
    constexpr int wheel_bit = 64;
    constexpr int extra_button_bit = 128;
    constexpr std::array presses{MouseMove::press_left, MouseMove::press_middle,
                                 MouseMove::press_right, MouseMove::release};
    constexpr std::array turns{MouseMove::wheel_up, MouseMove::wheel_down, MouseMove::wheel_left,
                               MouseMove::wheel_right};
    const bool is_wheel = (code & wheel_bit) != 0;
    if ((code & extra_button_bit) != 0 || (is_wheel && is_release)) {
        return std::nullopt;
    }
    MouseMove move = is_wheel ? turns[code & 3] : presses[code & 3];
    if (is_release) {
        move = MouseMove::release;
    } else if ((code & motion_bit) != 0) {
        move = MouseMove::drag;
    }
    return MouseReport{.move = move, .column = column - 1, .row = row - 1};
}

std::optional<InputEvent> control_event(std::string_view body, char final_byte) {
    const Numbers numbers = numbers_in(body);
    const bool is_private = body.starts_with('?');
    if (body.starts_with('<') && (final_byte == 'M' || final_byte == 'm')) {
        return mouse_report(numbers[0], numbers[1], numbers[2], final_byte == 'm');
    }
    if (is_private && final_byte == 'c') {
        return Reply{Reply::Kind::device_attributes, numbers};
    }
    if (is_private && final_byte == 'y') {
        return Reply{Reply::Kind::mode, numbers};
    }
    if (is_private && final_byte == 'S') {
        return Reply{Reply::Kind::graphics_limit, numbers};
    }
    if (final_byte == 't') {
        return Reply{Reply::Kind::window, numbers};
    }
    constexpr std::string_view ends_of_keys = "ABCDEFHPQSZ~";
    if (!is_private && ends_of_keys.find(final_byte) != std::string_view::npos) {
        return key_ending_in(final_byte);
    }
    return std::nullopt;
}

/// `rrrr/gggg/bbbb`, with one to four digits each.
Numbers color_in(std::string_view text) {
    Numbers channels{};
    for (int channel = 0; channel < 3; ++channel) {
        const std::string_view digits = text.substr(0, std::min<std::size_t>(text.find('/'), 2));
        std::uint8_t value = 0;
        std::from_chars(digits.data(), digits.data() + digits.size(), value, 16);
        channels[channel] = digits.size() == 1 ? 0x11 * value : value;
        text.remove_prefix(text.find('/') + 1);
    }
    return channels;
}

std::optional<InputEvent> string_event(std::string_view text) {
    if (text.starts_with("]11;rgb")) {
        return Reply{Reply::Kind::background, color_in(text.substr(text.find(':') + 1))};
    }
    if (text.starts_with("_Gi=") && text.ends_with(";OK")) {
        return Reply{Reply::Kind::kitty_ok, numbers_in(text)};
    }
    return std::nullopt;
}

std::optional<InputEvent> plain_event(char byte) {
    const auto code = static_cast<unsigned char>(byte);
    if (code < 0x80) {
        return Key{code};
    }
    const bool continues_character = code < 0xC0;
    return continues_character ? std::nullopt : std::optional<InputEvent>(keys::other);
}

} // namespace

std::optional<InputEvent> InputParser::feed(char byte) {
    return unless_pasted(advance(byte));
}

std::optional<InputEvent> InputParser::time_out() {
    const bool was_key = std::exchange(state_, State::plain) == State::escape;
    return was_key ? unless_pasted(keys::escape) : std::nullopt;
}

std::optional<InputEvent> InputParser::unless_pasted(std::optional<InputEvent> event) const {
    // A terminal may answer in the middle of a long paste.
    return is_pasting_ && event && !std::holds_alternative<Reply>(*event) ? std::nullopt : event;
}

std::optional<InputEvent> InputParser::advance(char byte) {
    const State state = std::exchange(state_, State::plain);
    if (byte == escape) {
        state_ = state == State::string ? State::string_escape : State::escape;
        return state == State::escape ? std::optional<InputEvent>(keys::escape) : std::nullopt;
    }
    switch (state) {
    case State::plain:
        return plain_event(byte);
    case State::escape:
        return after_escape(byte);
    case State::string_escape:
        return byte == '\\' ? string_event(kept()) : after_escape(byte);
    case State::short_key:
        return kept().empty() ? key_ending_in(byte) : keys::other;
    case State::control:
        if (byte >= '@' && byte <= '~') {
            return end_control(byte);
        }
        break;
    case State::old_mouse:
        if (kept_length_ == 2) {
            const auto value = [](char letter) { return static_cast<unsigned char>(letter - ' '); };
            return mouse_report(value(kept_[0]), value(kept_[1]), value(byte), false);
        }
        break;
    case State::string:
        if (byte == bell) {
            return string_event(kept());
        }
        break;
    }
    state_ = state;
    keep(byte);
    return std::nullopt;
}

std::optional<InputEvent> InputParser::after_escape(char byte) {
    constexpr std::string_view starts_of_strings = "P]_^X";
    kept_length_ = 0;
    if (byte == '[') {
        state_ = State::control;
    } else if (byte == 'O') {
        state_ = State::short_key;
    } else if (starts_of_strings.find(byte) != std::string_view::npos) {
        state_ = State::string;
        keep(byte);
    } else if (byte != '\\') {
        return keys::other; // It was typed with Alt.
    }
    return std::nullopt;
}

std::optional<InputEvent> InputParser::end_control(char final_byte) {
    if (kept().empty() && final_byte == 'M') {
        state_ = State::old_mouse;
    } else if (kept().empty() && final_byte == '[') {
        state_ = State::short_key; // A function key of the Linux console.
        keep(final_byte);
    } else if (final_byte == '~' && (kept() == "200" || kept() == "201")) {
        is_pasting_ = kept() == "200";
    } else {
        return control_event(kept(), final_byte);
    }
    return std::nullopt;
}

void InputParser::keep(char byte) {
    if (kept_length_ < kept_.size()) {
        kept_[kept_length_++] = byte;
    }
}

} // namespace ember::app
