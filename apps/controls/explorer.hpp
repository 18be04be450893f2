#pragma once

#include "controls/bindings.hpp"
#include "controls/engine.hpp"

#include <ember/render/camera.hpp>

#include <optional>
#include <string>
#include <type_traits>
#include <vector>

namespace ember::app {

struct Pointer {
    MouseMove move;
    Spot spot;
};

/// What there is to draw, other than the cells.
struct Scene {
    FireSettings settings;
    Size grid;
    Framing framing;
    bool has_locator = false;
    bool is_paused = false;

    /// Whether the rule or the kernel differs, so that their figures and pace do too.
    [[nodiscard]] bool has_other_engine_than(const Scene& other) const {
        return settings.rule.id != other.settings.rule.id ||
               settings.kernel.name != other.settings.kernel.name;
    }
};

/// A fire under the user's hands.
class Explorer {
public:
    /// `engine` was made from `settings`, with their grid for `display`.
    Explorer(FireSettings settings, Display display, Engine engine);

    /// Returns a few words on the outcome, if the picture does not show it. An action that belongs
    /// to the front end does nothing.
    std::string apply(Action action);
    void apply(Pointer pointer);

    /// Another rule, grid or seed lights a new fire. A kernel that lacks the rule gives way to the
    /// next.
    void change_to(const FireSettings& wanted);

    /// A grid that the user did not choose follows the display.
    void set_display(Display display);

    void step();
    /// Whether a single step was asked for and has not been taken.
    [[nodiscard]] bool owes_step() const { return steps_owed_ > 0; }

    [[nodiscard]] Scene scene() const;
    [[nodiscard]] Display display() const { return display_; }
    [[nodiscard]] Engine& engine() { return engine_; }

private:
    enum class Held : std::uint8_t { nothing, torch, picture };

    template <class Value>
    void change(Value FireSettings::* setting, const std::type_identity_t<Value>& value);
    std::string next_rule();
    std::string next_kernel();
    std::string next_palette();
    std::string set_wind(double wind);
    std::string set_fuel(double fuel);
    std::string pan(double right, double down);
    void sweep_torch(Spot from, Spot to);
    void hold_torch_at(Spot spot);
    [[nodiscard]] Size grid() const { return engine_.fire().grid().size(); }

    FireSettings settings_;
    Display display_;
    Engine engine_;
    Camera camera_;
    /// Ours, and the user's own.
    std::vector<Palette> palettes_;
    bool is_paused_ = false;
    int steps_owed_ = 0;
    double fuel_to_relight_ = 1;
    Held held_ = Held::nothing;
    Spot last_spot_;
};

} // namespace ember::app
