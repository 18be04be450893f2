#pragma once

#include "controls/stage.hpp"
#include "terminal/canvas.hpp"
#include "terminal/terminal.hpp"

#include <memory>
#include <string>

namespace ember::app {

/// What a live fire starts on, whatever graphics it will get.
[[nodiscard]] Canvas first_canvas(const Options& options);

/// A live fire in the terminal on standard output.
class TerminalStage final : public Stage {
public:
    /// If the options ask for pixels, it waits a moment to learn whether there will be any.
    TerminalStage(const Options& options, const Scene& scene, Meter& meter);

    /// Empty unless pixels were asked for and cannot be shown.
    [[nodiscard]] const std::string& graphics_trouble() const { return graphics_trouble_; }

private:
    Seconds await_events(Seconds deadline) override;
    void switch_screen_mode() override;
    void set_colors(std::span<const Rgb> colors) override;
    [[nodiscard]] Seconds ready_at(bool is_urgent) const override;
    void show(const Picture& picture, DrawTotals& totals) override;

    [[nodiscard]] Pointer pointer_of(MouseReport report) const;
    void want(Graphics graphics);
    /// Empty for text. It tells the user if pixels were wanted and cannot be had.
    [[nodiscard]] std::optional<Canvas> canvas_for_pixels();
    void choose_canvas();

    const Options& options_;
    Terminal terminal_;
    Window window_;
    Canvas text_canvas_;
    Canvas canvas_;
    std::unique_ptr<Encoder> encoder_;
    bool needs_repaint_ = true;
    Graphics graphics_ = Graphics::text;
    /// Until then, text would only flash up before the pixels.
    Seconds graphics_answer_due_{};
    std::string graphics_trouble_;
};

} // namespace ember::app
