#pragma once

#include "engine.hpp"
#include "options.hpp"

#include <ember/render/ansi_encoder.hpp>
#include <ember/render/viewport.hpp>

namespace ember::app {

/// Draws frames on standard output, for one size of terminal. A new painter
/// assumes nothing about what is on the screen.
class Painter {
public:
    Painter(const Options& options, Size terminal);

    /// Returns false if the reader has gone.
    [[nodiscard]] bool paint(Engine& engine);

private:
    Viewport viewport_;
    AnsiEncoder encoder_;
};

} // namespace ember::app
