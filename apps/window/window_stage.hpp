#pragma once

#include "controls/stage.hpp"
#include "options.hpp"

#include <ember/render/colorizer.hpp>

#include <SDL3/SDL.h>

#include <memory>
#include <optional>

namespace ember::app {

struct WindowOptions : Options {
    /// In the desktop's units, which a high-DPI screen gives more than one pixel.
    Size window{1280, 720};
    /// The side of one of the picture's pixels, in those units. Empty for the screen's own.
    std::optional<int> pixel;
    bool full_screen = false;

    /// On a screen with a pixel to a unit.
    [[nodiscard]] Display first_display() const;
};

/// A live fire in a window. Failures of SDL throw `std::runtime_error`.
class WindowStage final : public Stage {
public:
    WindowStage(const WindowOptions& options, const Scene& scene, Meter& meter);

    static void wake_up();

private:
    Seconds await_events(Seconds deadline) override;
    void switch_screen_mode() override;
    void set_colors(std::span<const Rgb> colors) override { colorizer_ = Colorizer(colors); }
    [[nodiscard]] Seconds ready_at(bool is_urgent) const override;
    void show(const Picture& picture, DrawTotals& totals) override;

    void handle(SDL_Event event);
    void fit_to_window();
    void draw_labels();

    const WindowOptions& options_;
    // These two are left to the end of the process. A wake-up may still be on its way to the
    // window, and X11 ends a program whose event finds none.
    SDL_Window* window_;
    SDL_Renderer* renderer_;
    std::unique_ptr<SDL_Texture, void (*)(SDL_Texture*)> texture_{nullptr, SDL_DestroyTexture};
    /// In the screen's pixels. Chunky ones may overhang the window at the top and the right.
    Size output_;
    SDL_FRect picture_area_{};
    Colorizer colorizer_;
    BandRunner bands_;
};

} // namespace ember::app
