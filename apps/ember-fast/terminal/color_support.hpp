#pragma once

#include <ember/render/ansi_encoder.hpp>

namespace ember::app {

/// Truecolor if the environment vouches for it, and 256 colours otherwise.
[[nodiscard]] ColorMode color_mode_of_environment();

} // namespace ember::app
