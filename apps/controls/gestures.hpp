#pragma once

// What a user does, in the terms that every front end translates its own events into.

#include <cstdint>

namespace ember::app {

/// A character of ASCII, or one of the keys below.
struct Key {
    int code = 0;

    friend constexpr bool operator==(Key, Key) = default;
};

namespace keys {
inline constexpr Key escape{0x1B};
inline constexpr Key up{0x100};
inline constexpr Key down{0x101};
inline constexpr Key right{0x102};
inline constexpr Key left{0x103};
/// Any that has no name here.
inline constexpr Key other{0x104};
} // namespace keys

// web/page/engine.js has these and the keys above by their numbers.
enum class MouseMove : std::uint8_t {
    press_left,
    press_middle,
    press_right,
    drag,
    release,
    wheel_up,
    wheel_down,
    wheel_left,
    wheel_right,
};

} // namespace ember::app
