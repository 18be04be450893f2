#include "terminal/color_support.hpp"

#include "cli/values.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace ember::app {
namespace {

// ssh and sudo drop COLORTERM but keep TERM.
constexpr std::array truecolor_terminals{"-direct", "kitty",   "alacritty",
                                         "foot",    "ghostty", "wezterm"};

std::string variable(const char* name) {
    const char* value = std::getenv(name);
    return normalised(value != nullptr ? value : "");
}

} // namespace

ColorMode color_mode_of_environment() {
    // GNU Screen 4 passes on the outer terminal's variables, but garbles truecolor.
    if (!variable("STY").empty()) {
        return ColorMode::indexed;
    }
    const std::string colorterm = variable("COLORTERM");
    const std::string term = variable("TERM");
    const auto is_in_term = [&](const char* name) { return term.find(name) != std::string::npos; };
    // Many terminals call themselves xterm. Only the real one gives its version.
    const bool is_xterm = term.starts_with("xterm") && !variable("XTERM_VERSION").empty();
    const bool truecolor = colorterm == "truecolor" || colorterm == "24bit" || is_xterm ||
                           std::ranges::any_of(truecolor_terminals, is_in_term);
    return truecolor ? ColorMode::truecolor : ColorMode::indexed;
}

} // namespace ember::app
