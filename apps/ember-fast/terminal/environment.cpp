#include "terminal/environment.hpp"

#include "cli/values.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace ember::app {
namespace {

// These have truecolor, and draw blocks themselves, without seams. ssh and sudo keep TERM, and
// drop the other variables.
constexpr std::array modern_terminals{"kitty", "alacritty", "foot", "ghostty", "wezterm"};

bool is_set(const char* name) {
    return !environment_variable(name).empty();
}

std::string term() {
    return normalised(environment_variable("TERM"));
}

bool term_has(const char* part) {
    return term().find(part) != std::string::npos;
}

bool is_linux_console() {
    return term() == "linux" || term().starts_with("linux-");
}

/// Many terminals call themselves xterm. Only the real one gives its version.
bool is_xterm() {
    return term().starts_with("xterm") && is_set("XTERM_VERSION");
}

/// A terminal that was started from a VTE one inherits its version, but mostly names itself too.
bool is_vte() {
    return is_set("VTE_VERSION") && term() == "xterm-256color" && !is_xterm() &&
           !is_set("TERM_PROGRAM");
}

/// By the locale's name. ssh passes on the name to machines that lack the locale itself.
bool has_utf8() {
    for (const char* name : {"LC_ALL", "LC_CTYPE", "LANG"}) {
        if (is_set(name)) {
            const std::string locale = normalised(environment_variable(name));
            return locale.find("utf-8") != std::string::npos ||
                   locale.find("utf8") != std::string::npos;
        }
    }
    return false;
}

ColorMode default_color() {
    if (is_set("NO_COLOR") || term() == "dumb") {
        return ColorMode::none;
    }
    if (is_linux_console()) {
        return ColorMode::basic;
    }
    // GNU Screen 4 passes on the outer terminal's variables, but garbles truecolor.
    if (is_set("STY")) {
        return ColorMode::indexed;
    }
    const std::string colorterm = normalised(environment_variable("COLORTERM"));
    const bool truecolor = colorterm == "truecolor" || colorterm == "24bit" || is_xterm() ||
                           term_has("-direct") || std::ranges::any_of(modern_terminals, term_has);
    return truecolor ? ColorMode::truecolor : ColorMode::indexed;
}

Glyphs default_glyphs(bool is_live) {
    if (!has_utf8()) {
        return Glyphs::cell;
    }
    const bool is_seamless =
        is_linux_console() || is_vte() || std::ranges::any_of(modern_terminals, term_has);
    return is_live && is_seamless && !is_multiplexer() ? Glyphs::blocks : Glyphs::half;
}

} // namespace

TextStyle text_style_for(const Options& options, bool is_live) {
    const ColorMode color = options.color.value_or(default_color());
    const Glyphs glyphs = options.glyphs.value_or(default_glyphs(is_live));
    return {.color = color,
            .glyphs = color == ColorMode::none ? Glyphs::ascii : glyphs,
            .transparent = options.transparent};
}

bool is_dumb(const Options& options) {
    return term() == "dumb" && options.color.value_or(ColorMode::none) == ColorMode::none;
}

bool is_remote() {
    return is_set("SSH_CONNECTION") || is_set("SSH_CLIENT") || is_set("SSH_TTY");
}

bool is_multiplexer() {
    return is_set("TMUX") || is_set("STY") || term().starts_with("tmux") ||
           term().starts_with("screen");
}

std::string environment_variable(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

} // namespace ember::app
