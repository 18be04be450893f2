#pragma once

// What the environment's variables say of the terminal.

#include "options.hpp"

namespace ember::app {

/// The options, and for the rest the best that the environment vouches for. Bytes that are not
/// shown live may be replayed anywhere, so they get no glyph that has seams somewhere.
[[nodiscard]] TextStyle text_style_for(const Options& options, bool is_live);

/// Whether escape sequences are out of the question: `TERM` is `dumb`, and no colour was asked for.
[[nodiscard]] bool is_dumb(const Options& options);

/// Whether the terminal is at the far end of ssh.
[[nodiscard]] bool is_remote();

/// Whether the terminal is tmux or GNU Screen.
[[nodiscard]] bool is_multiplexer();

/// Empty if it is not set.
[[nodiscard]] std::string environment_variable(const char* name);

} // namespace ember::app
