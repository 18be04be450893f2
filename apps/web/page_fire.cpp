#include "page_fire.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <utility>

namespace ember::app {
namespace {

Explorer first_explorer(Display display) {
    const FireSettings settings;
    return {settings, display, Engine(settings, settings.grid_for(display))};
}

template <class Table> auto named(std::string_view name, const Table& table) {
    return *std::ranges::find(table, name, &Table::value_type::name);
}

Size size_in(const std::string& text) {
    return {std::stoi(text), std::stoi(text.substr(text.find('x') + 1))};
}

} // namespace

PageFire::PageFire(Size pixels)
    : explorer_(first_explorer(screen_display(pixels))), scene_(explorer_.scene()),
      viewfinder_(explorer_.display(), scene_), pacer_(scene_.settings.steps_per_second(), now()) {}

void PageFire::set(std::string_view name, const std::string& value) {
    FireSettings wanted = scene_.settings;
    const bool is_auto = value == "auto";
    if (name == "rule") {
        wanted.rule = named(value, rules);
    } else if (name == "kernel") {
        wanted.kernel = named(value, kernels());
    } else if (name == "palette") {
        wanted.palette = is_auto ? std::nullopt : std::optional(named(value, palettes()));
    } else if (name == "grid") {
        wanted.grid = is_auto ? std::nullopt : std::optional(size_in(value));
    } else if (name == "wind") {
        wanted.wind = std::stod(value);
    } else if (name == "fuel") {
        wanted.fuel = std::stod(value);
    } else if (name == "seed") {
        wanted.seed = std::stoull(value);
    }
    explorer_.change_to(wanted);
    follow_scene();
}

std::string PageFire::get(std::string_view name) const {
    const FireSettings& settings = scene_.settings;
    const auto [width, height] = scene_.grid;
    const std::map<std::string_view, std::string> values{
        {"rule", std::string(settings.rule.name)},
        {"kernel", std::string(settings.kernel.name)},
        {"palette", std::string(settings.palette ? settings.palette->name : "auto")},
        {"grid", settings.grid ? fmt::format("{}x{}", width, height) : "auto"},
        {"wind", fmt::format("{}", settings.wind)},
        {"fuel", fmt::format("{}", settings.fuel)},
        {"seed", fmt::to_string(settings.seed)},
        {"paused", fmt::to_string(scene_.is_paused)},
    };
    return values.at(name);
}

std::string PageFire::status() {
    return fmt::to_string(fmt::join(meter_.status_of(scene_), " · "));
}

std::string PageFire::press(Key key) {
    const std::optional<Action> action = action_of(key);
    if (!action) {
        return "";
    }
    std::string outcome = explorer_.apply(*action);
    while (explorer_.owes_step()) {
        step();
    }
    follow_scene();
    return outcome;
}

void PageFire::point(Pointer pointer) {
    explorer_.apply(pointer);
    follow_scene();
}

void PageFire::resize(Size pixels) {
    explorer_.set_display(screen_display(pixels));
    follow_scene();
}

void PageFire::follow_scene() {
    const Scene old = std::exchange(scene_, explorer_.scene());
    if (scene_.has_other_engine_than(old)) {
        meter_.restart();
    }
    if (scene_.has_other_engine_than(old) || old.is_paused) {
        pacer_ = Pacer(scene_.settings.steps_per_second(), now());
    }
    viewfinder_.aim(explorer_.display(), scene_);
    has_changed_ = true;
}

void PageFire::step() {
    explorer_.step();
    meter_.totals().steps = explorer_.engine().totals();
    has_changed_ = true;
}

const Rgba* PageFire::advance() {
    const Seconds start = now();
    const Seconds passed = start - std::exchange(counted_until_, start);
    if (!scene_.is_paused) {
        meter_.totals().elapsed += passed;
    }
    // The page must stay responsive, so a slow kernel takes one step and no more.
    constexpr Seconds time_for_steps{0.008};
    while (!scene_.is_paused && pacer_.next_step_due() <= start && now() < start + time_for_steps) {
        step();
        pacer_.note_step(now());
    }
    if (!std::exchange(has_changed_, false)) {
        return nullptr;
    }

    DrawTotals& totals = meter_.totals().draws;
    const Stopwatch stopwatch(totals.encoding);
    viewfinder_.look_at(explorer_.engine().fire());
    const Size size = viewfinder_.picture().size();
    pixels_.resize(size.area());
    Colorizer(scene_.settings.colors())
        .color(viewfinder_.picture(), pixels_.data(), size.width, bands_);
    ++totals.count;
    return pixels_.data();
}

} // namespace ember::app
