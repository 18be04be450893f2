#pragma once

#include "terminal/input_parser.hpp"

#include <ember/render/palette.hpp>

#include <optional>
#include <string>
#include <string_view>

namespace ember::app {

/// What the terminal has said that it can do.
struct Abilities {
    bool synchronized_output = false;
    bool kitty = false;
    bool kitty_shares_memory = false;
    bool sixel = false;
    /// The VT340's, unless the terminal tells its own.
    int sixel_registers = 16;
    Size character{10, 20};
    std::optional<Size> largest_sixel;
    std::optional<Rgb> background;

    void learn(const Reply& reply);
};

/// DA1, which every terminal answers. It also tells of sixel.
inline constexpr std::string_view fence = "\x1b[c";

inline constexpr std::string_view synchronized_output_query = "\x1b[?2026$p";

inline constexpr std::string_view background_query = "\x1b]11;?\x1b\\";

/// Some terminals print these, so they are sent only when pixels are wanted.
[[nodiscard]] std::string graphics_queries();

} // namespace ember::app
