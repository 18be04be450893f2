#pragma once

#include "controls/explorer.hpp"
#include "terminal/canvas.hpp"

#include <ember/render/locator.hpp>

#include <memory>
#include <optional>
#include <span>

namespace ember::app {

/// Makes a fire into a terminal's bytes. It keeps its last picture, so it can paint new labels
/// while another thread has the fire.
class Painter {
public:
    Painter(const Canvas& canvas, const Scene& scene);

    /// Keeps what it knows of the screen, unless the colours change.
    void set_scene(const Scene& scene);

    /// Assumes nothing about what is on the screen.
    void set_canvas(const Canvas& canvas);
    [[nodiscard]] const Canvas& canvas() const { return canvas_; }

    void look_at(const Simulation& fire, DrawTotals& totals);

    /// The bytes stay valid until the next call. They count only if the picture is new.
    [[nodiscard]] std::string_view paint(std::span<const Label> labels, DrawTotals& totals);

private:
    void aim();

    Canvas canvas_;
    Scene scene_;
    std::unique_ptr<Viewport> viewport_;
    std::optional<Locator> locator_;
    std::unique_ptr<Encoder> encoder_;
    bool has_new_picture_ = false;
};

} // namespace ember::app
