#include "controls/viewfinder.hpp"

#include <utility>

namespace ember::app {

Viewfinder::Viewfinder(Display display, const Scene& scene) {
    aim(display, scene);
}

void Viewfinder::aim(Display display, const Scene& scene) {
    const View view{.display = display,
                    .rule = scene.settings.rule.id,
                    .grid = scene.grid,
                    .framing = scene.framing,
                    .has_locator = scene.has_locator};
    if (std::exchange(view_, view) == view) {
        return;
    }
    const Isa isa = scene.settings.kernel_options.isa;
    viewport_ = std::make_unique<Viewport>(scene.framing, display.pixels, isa);
    locator_.reset();
    if (scene.has_locator) {
        locator_ = std::make_unique<Locator>(scene.grid, scene.framing, display, isa);
    }
}

void Viewfinder::look_at(const Simulation& fire) {
    Picture& picture = viewport_->draw(fire);
    if (locator_) {
        locator_->draw(fire, picture);
    }
}

} // namespace ember::app
