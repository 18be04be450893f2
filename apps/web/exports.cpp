// The functions that page/engine.js calls. A returned text is valid until the next one.

#include "page_fire.hpp"

#include <utility>

namespace {

using namespace ember;
using namespace ember::app;

const char* returned(std::string text) {
    static std::string kept;
    kept = std::move(text);
    return kept.c_str();
}

template <class Table> std::string lines_of_names(const Table& table) {
    std::string lines;
    for (const auto& entry : table) {
        lines.append(entry.name).append("\n");
    }
    return lines;
}

/// `rise`, with no row skipped.
struct Racer {
    Simulation fire;
    std::unique_ptr<Kernel> kernel;
};

} // namespace

// Emscripten exports what is marked as used.
extern "C" {

[[gnu::used]] const char* choices_of(const char* setting) {
    const std::string_view name = setting;
    if (name == "kernel") {
        return returned(lines_of_names(kernels()));
    }
    return returned(name == "rule" ? lines_of_names(rules) : lines_of_names(palettes()));
}

[[gnu::used]] const char* help_text() {
    std::string text;
    for (const std::string& line : key_help("full screen")) {
        // A page cannot quit.
        text += line.ends_with("quit") ? "" : line + "\n";
    }
    return returned(text);
}

/// The page's own part in a key: `help`, `status`, `fullScreen` or `quit`; `fire`; or nothing.
[[gnu::used]] const char* owner_of_key(int code) {
    const std::optional<Action> action = action_of({code});
    if (!action) {
        return "";
    }
    switch (*action) {
    case Action::help:
        return "help";
    case Action::status:
        return "status";
    case Action::screen_mode:
        return "fullScreen";
    case Action::quit:
    case Action::back:
        return "quit";
    default:
        return "fire";
    }
}

[[gnu::used]] PageFire* fire_new(int width, int height) {
    return new PageFire({width, height});
}

[[gnu::used]] void fire_delete(PageFire* fire) {
    delete fire;
}

[[gnu::used]] void fire_set(PageFire* fire, const char* name, const char* value) {
    fire->set(name, value);
}

[[gnu::used]] const char* fire_get(PageFire* fire, const char* name) {
    return returned(fire->get(name));
}

[[gnu::used]] const char* fire_status(PageFire* fire) {
    return returned(fire->status());
}

[[gnu::used]] const char* fire_press(PageFire* fire, int code) {
    return returned(fire->press({code}));
}

[[gnu::used]] void fire_point(PageFire* fire, int move, double x, double y) {
    fire->point({.move = static_cast<MouseMove>(move), .spot = {x, y}});
}

[[gnu::used]] void fire_resize(PageFire* fire, int width, int height) {
    fire->resize({width, height});
}

[[gnu::used]] const Rgba* fire_advance(PageFire* fire) {
    return fire->advance();
}

[[gnu::used]] const Heat* fire_row(PageFire* fire, int y) {
    return fire->grid().row(fire->grid().size().height - 1 - y).data();
}

[[gnu::used]] Racer* racer_new(const char* kernel, int width, int height) {
    Simulation fire({.rule = rise_rule, .size = {width, height}, .skip_cold_rows = false});
    return new Racer{.fire = std::move(fire), .kernel = kernel_named(kernel).make({})};
}

[[gnu::used]] void racer_delete(Racer* racer) {
    delete racer;
}

[[gnu::used]] void racer_heat(Racer* racer) {
    racer->fire.heat_throughout();
}

/// Returns how many cells it computed.
[[gnu::used]] double racer_step(Racer* racer) {
    return static_cast<double>(racer->fire.step(*racer->kernel).cells);
}

} // extern "C"
