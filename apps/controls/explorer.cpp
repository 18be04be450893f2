#include "controls/explorer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace ember::app {
namespace {

// Wind and fuel change in tenths.
constexpr double notches = 10;

// These are shares of the display.
constexpr double pan_step = 1.0 / 8;
constexpr double torch_radius = 0.07;

/// The entry after the one of this name, going round.
template <class Table> auto entry_after(std::string_view name, const Table& table) {
    const auto found = std::ranges::find(table, name, &Table::value_type::name);
    return found + 1 == table.end() ? table.front() : found[1];
}

std::string describe_zoom(Framing view) {
    return fmt::format("{}x{} cells in view", view.cells.width, view.cells.height);
}

double nudged(double value, int by) {
    return static_cast<double>(std::lround(value * notches) + by) / notches;
}

} // namespace

Explorer::Explorer(FireSettings settings, Display display, Engine engine)
    : settings_(std::move(settings)), display_(display), engine_(std::move(engine)),
      camera_(grid(), display.pixels, settings_.framing_for(display)),
      palettes_(palettes().begin(), palettes().end()) {
    if (std::ranges::count(palettes_, settings_.palette_in_use().name, &Palette::name) == 0) {
        palettes_.push_back(settings_.palette_in_use());
    }
}

std::string Explorer::apply(Action action) {
    switch (action) {
    case Action::pause:
        is_paused_ = !is_paused_;
        return is_paused_ ? "paused" : "burning";
    case Action::single_step:
        is_paused_ = true;
        ++steps_owed_;
        break;
    case Action::next_rule:
        return next_rule();
    case Action::next_kernel:
        return next_kernel();
    case Action::next_palette:
        return next_palette();
    case Action::wind_left:
        return set_wind(nudged(settings_.wind, -1));
    case Action::wind_right:
        return set_wind(nudged(settings_.wind, 1));
    case Action::more_fuel:
        return set_fuel(nudged(settings_.fuel, 1));
    case Action::less_fuel:
        return set_fuel(nudged(settings_.fuel, -1));
    case Action::put_out_or_relight:
        if (settings_.fuel == 0) {
            return "relit: " + set_fuel(std::exchange(fuel_to_relight_, 1));
        }
        fuel_to_relight_ = settings_.fuel;
        return "put out: " + set_fuel(0);
    case Action::zoom_in:
        // From home, the middle of the screen may be above the flames.
        camera_.zoom_in({.y = camera_.is_at_home() ? 0.8 : 0.5});
        return describe_zoom(camera_.framing());
    case Action::zoom_out:
        camera_.zoom_out({});
        return describe_zoom(camera_.framing());
    case Action::zoom_home:
        camera_.go_home();
        break;
    case Action::pan_up:
        return pan(0, pan_step);
    case Action::pan_down:
        return pan(0, -pan_step);
    case Action::pan_left:
        return pan(pan_step, 0);
    case Action::pan_right:
        return pan(-pan_step, 0);
    default:
        break;
    }
    return "";
}

void Explorer::apply(Pointer pointer) {
    switch (pointer.move) {
    case MouseMove::press_left:
        held_ = camera_.is_at_home() ? Held::torch : Held::picture;
        break;
    case MouseMove::press_middle:
        held_ = Held::picture;
        break;
    case MouseMove::press_right:
        held_ = Held::torch;
        break;
    case MouseMove::release:
        held_ = Held::nothing;
        break;
    case MouseMove::drag:
        if (held_ == Held::picture) {
            camera_.drag(pointer.spot.x - last_spot_.x, pointer.spot.y - last_spot_.y);
        } else if (held_ == Held::torch) {
            sweep_torch(last_spot_, pointer.spot);
        }
        break;
    case MouseMove::wheel_up:
        camera_.zoom_in(pointer.spot);
        break;
    case MouseMove::wheel_down:
        camera_.zoom_out(pointer.spot);
        break;
    case MouseMove::wheel_left:
        camera_.drag(pan_step, 0);
        break;
    case MouseMove::wheel_right:
        camera_.drag(-pan_step, 0);
        break;
    }
    last_spot_ = pointer.spot;
    if (held_ == Held::torch) {
        hold_torch_at(pointer.spot);
    }
}

/// A fast stroke would otherwise be a row of dots.
void Explorer::sweep_torch(Spot from, Spot to) {
    const auto stops =
        static_cast<int>(4 * std::hypot(to.x - from.x, to.y - from.y) / torch_radius);
    for (int stop = 1; stop < stops; ++stop) {
        const double share = 1.0 * stop / stops;
        hold_torch_at({.x = std::lerp(from.x, to.x, share), .y = std::lerp(from.y, to.y, share)});
    }
}

void Explorer::hold_torch_at(Spot spot) {
    const GridPoint middle = camera_.point_under(spot);
    const GridPoint top = camera_.point_under({.x = spot.x, .y = spot.y - torch_radius});
    const auto cell = [](double place) {
        return static_cast<int>(std::floor(std::clamp<double>(place, -2 * max_side, 2 * max_side)));
    };
    engine_.fire().set_torch(Torch{.column = cell(middle.column),
                                   .height = cell(middle.height),
                                   .radius = cell(top.height - middle.height + 0.5)});
}

void Explorer::set_display(Display display) {
    display_ = display;
    if (settings_.grid_for(display) != grid()) {
        engine_.fire().resize(settings_.grid_for(display));
    }
    camera_.refit(grid(), display.pixels, settings_.framing_for(display));
}

void Explorer::step() {
    engine_.step();
    steps_owed_ = std::max(steps_owed_ - 1, 0);
    // Only now, so that a click between two steps still leaves a flame.
    if (held_ != Held::torch) {
        engine_.fire().set_torch(std::nullopt);
    }
}

Scene Explorer::scene() const {
    return {.settings = settings_,
            .grid = grid(),
            .framing = camera_.framing(),
            .has_locator = !camera_.is_at_home() && camera_.framing().cells != grid(),
            .is_paused = is_paused_};
}

void Explorer::change_to(const FireSettings& wanted) {
    const FireSettings old = std::exchange(settings_, wanted);
    while (!settings_.kernel.covers(settings_.rule)) {
        settings_.kernel = entry_after(settings_.kernel.name, kernels());
    }
    if (settings_.kernel.name != old.kernel.name) {
        engine_.change_kernel(settings_);
    }
    if (settings_.rule.id != old.rule.id || settings_.grid != old.grid ||
        settings_.seed != old.seed) {
        engine_.relight(settings_, settings_.grid_for(display_));
        camera_ = Camera(grid(), display_.pixels, settings_.framing_for(display_));
    }
    engine_.fire().set_wind(settings_.wind);
    engine_.fire().set_fuel(settings_.fuel);
}

template <class Value>
void Explorer::change(Value FireSettings::* setting, const std::type_identity_t<Value>& value) {
    FireSettings wanted = settings_;
    wanted.*setting = value;
    change_to(wanted);
}

std::string Explorer::next_rule() {
    change(&FireSettings::rule, entry_after(settings_.rule.name, rules));
    return fmt::format("rule {}: {}", settings_.rule.name, settings_.rule.summary);
}

std::string Explorer::next_kernel() {
    change(&FireSettings::kernel, entry_after(settings_.kernel.name, kernels()));
    return fmt::format("kernel {}", settings_.kernel.name);
}

std::string Explorer::next_palette() {
    const Palette next = entry_after(settings_.palette_in_use().name, palettes_);
    change(&FireSettings::palette, next);
    return fmt::format("palette {}: {}", next.name, next.summary);
}

std::string Explorer::set_wind(double wind) {
    change(&FireSettings::wind, std::clamp(wind, -1.0, 1.0));
    return fmt::format("wind {:.2g}", settings_.wind);
}

std::string Explorer::set_fuel(double fuel) {
    change(&FireSettings::fuel, std::clamp(fuel, 0.0, 1.0));
    return fmt::format("fuel {:.2g}", settings_.fuel);
}

std::string Explorer::pan(double right, double down) {
    camera_.drag(right, down);
    return camera_.framing().cells == grid() ? "this is the whole grid; + zooms in" : "";
}

} // namespace ember::app
