#include "terminal/keys.hpp"

#include <algorithm>

namespace ember::app {

bool KeyParser::feed(std::string_view input) {
    return std::ranges::any_of(input, [this](char byte) { return feed(byte); });
}

bool KeyParser::feed(char byte) {
    const State previous = state_;
    if (byte == '\x1b') {
        state_ = State::escape;
        return previous == State::escape;
    }
    switch (previous) {
    case State::plain:
        return byte == 'q' || byte == 'Q';
    case State::escape:
        // `[` and `O` open a sequence. Anything else was typed with Alt.
        state_ = byte == '[' || byte == 'O' ? State::sequence : State::plain;
        break;
    case State::sequence:
        // ECMA-48 ends a sequence at the first byte from `@` to `~`.
        state_ = byte >= '@' && byte <= '~' ? State::plain : State::sequence;
        break;
    }
    return false;
}

} // namespace ember::app
