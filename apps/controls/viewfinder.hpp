#pragma once

#include "controls/explorer.hpp"

#include <ember/render/locator.hpp>

#include <memory>

namespace ember::app {

/// The picture of a scene on a display. It keeps the last one, so that a front end can draw it
/// again while another thread has the fire.
class Viewfinder {
public:
    Viewfinder(Display display, const Scene& scene);

    /// If the view changes, the picture is cold until the next look.
    void aim(Display display, const Scene& scene);
    void look_at(const Simulation& fire);

    [[nodiscard]] const Picture& picture() const { return viewport_->picture(); }

private:
    struct View {
        Display display;
        RuleId rule{};
        Size grid;
        Framing framing;
        bool has_locator = false;

        friend bool operator==(const View&, const View&) = default;
    };

    View view_;
    std::unique_ptr<Viewport> viewport_;
    std::unique_ptr<Locator> locator_;
};

} // namespace ember::app
