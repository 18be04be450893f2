#pragma once

#include "controls/gestures.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ember::app {

enum class Action : std::uint8_t {
    // The front end's own.
    quit,
    back,
    help,
    status,
    /// Text or pixels in a terminal, and full screen elsewhere.
    screen_mode,
    // The explorer's.
    pause,
    single_step,
    next_rule,
    next_kernel,
    next_palette,
    wind_left,
    wind_right,
    more_fuel,
    less_fuel,
    put_out_or_relight,
    zoom_in,
    zoom_out,
    zoom_home,
    pan_up,
    pan_down,
    pan_left,
    pan_right,
};

/// Letter case does not matter.
[[nodiscard]] std::optional<Action> action_of(Key key);

/// Every key and what it does, in lines of ASCII. Each front end has its own use for `g`.
[[nodiscard]] std::vector<std::string> key_help(std::string_view screen_mode_help);

} // namespace ember::app
