#include "terminal/stage.hpp"

#include "terminal/environment.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ember::app {
namespace {

// With the frame that ends any one second, that is still under 1 MB.
constexpr double remote_bytes_per_second = 800'000;

std::string_view name_of(Graphics graphics) {
    if (graphics == Graphics::pixels) {
        return "kitty or sixel";
    }
    return graphics == Graphics::kitty ? "kitty" : "sixel";
}

} // namespace

Window window_for(const Options& options) {
    Window window = measure_window();
    window.characters = options.terminal.value_or(window.characters);
    return window;
}

Stage::Stage(const Options& options, const Scene& scene, Meter& meter)
    : options_(options), meter_(meter),
      terminal_({.escapes = !is_dumb(options), .mouse = !options.screensaver},
                options.bandwidth.value_or(is_remote() ? remote_bytes_per_second : 0)),
      window_(window_for(options)), text_canvas_(text_canvas(options, window_.characters, true)),
      painter_(text_canvas_, scene), scene_(scene), overlay_{.shows_status = options.status_line} {
    // The Linux console would print the query.
    if (options.transparent && text_canvas_.style.color != ColorMode::basic) {
        terminal_.ask_about_background();
    }
    want(options.graphics);
}

Seconds Stage::wait_until(Seconds deadline) {
    const Terminal::Events events = terminal_.wait_until(std::min(deadline, overlay_.notice_ends));
    if (now() >= overlay_.notice_ends) {
        announce("");
    }
    if (events.needs_repaint) {
        window_ = window_for(options_);
        text_canvas_ = text_canvas(options_, window_.characters, true);
    }
    for (const InputEvent& gesture : events.gestures) {
        if (const Key* const key = std::get_if<Key>(&gesture)) {
            press(*key);
        } else {
            point(std::get<MouseReport>(gesture));
        }
    }
    choose_canvas(std::exchange(was_cleared_, false) || events.needs_repaint);
    return events.time_suspended;
}

void Stage::press(Key key) {
    const std::optional<Action> action = options_.screensaver ? Action::quit : action_of(key);
    if (!action) {
        announce("? lists the keys");
        return;
    }
    needs_draw_ = true;
    switch (*action) {
    case Action::quit:
        wants_to_quit_ = true;
        break;
    case Action::back:
        wants_to_quit_ |= !std::exchange(overlay_.shows_help, false);
        break;
    case Action::help:
        overlay_.shows_help = !overlay_.shows_help;
        is_urgent_ = true;
        break;
    case Action::status:
        overlay_.shows_status = !overlay_.shows_status;
        break;
    case Action::graphics:
        switch_graphics();
        break;
    default:
        requests_.emplace_back(*action);
    }
}

void Stage::point(MouseReport report) {
    const Canvas& canvas = painter_.canvas();
    const Size characters = canvas.window.characters;
    // A sixel picture ends above the last row.
    const double rows = canvas.is_text()
                            ? characters.height
                            : 1.0 * display().pixels.height / canvas.window.character.height;
    const Spot spot{.x = std::clamp((report.column + 0.5) / characters.width, 0.0, 1.0),
                    .y = std::clamp((report.row + 0.5) / rows, 0.0, 1.0)};
    requests_.emplace_back(Pointer{.move = report.move, .spot = spot});
}

void Stage::switch_graphics() {
    // The protocol that a flag named, unless that has just failed.
    const bool follows_flag = options_.graphics != Graphics::text && graphics_ == Graphics::text;
    const Graphics pixels = follows_flag ? options_.graphics : Graphics::pixels;
    want(painter_.canvas().is_text() ? pixels : Graphics::text);
}

void Stage::want(Graphics graphics) {
    graphics_ = graphics;
    graphics_trouble_.clear();
    if (graphics != Graphics::text) {
        terminal_.ask_about_graphics();
        was_cleared_ = true;
        graphics_answer_due_ = now() + Link::first_answer_time;
    }
}

void Stage::choose_canvas(bool needs_repaint) {
    std::optional<Canvas> pixels;
    std::string trouble;
    if (graphics_ != Graphics::text && terminal_.knows_graphics()) {
        graphics_answer_due_ = {};
        pixels = pixel_canvas(options_, graphics_, window_, terminal_.abilities());
        trouble = pixels ? ""
                         : fmt::format("this terminal has no {} graphics, so the fire is text",
                                       name_of(graphics_));
    } else if (graphics_ != Graphics::text && terminal_.link().is_mute(now())) {
        trouble = "this terminal does not answer about graphics, so the fire is text";
    }
    if (trouble != graphics_trouble_) {
        graphics_trouble_ = trouble;
        announce(trouble);
    }

    Canvas canvas = pixels.value_or(text_canvas_);
    // Fewer colours could not show the blend.
    if (options_.transparent && canvas.style.color == ColorMode::truecolor) {
        canvas.background = terminal_.abilities().background;
    }
    if (needs_repaint || canvas != painter_.canvas()) {
        // Text covers the whole screen. An image neither covers old text nor gives way to new.
        if (!canvas.is_text() || !painter_.canvas().is_text()) {
            terminal_.clear();
        }
        painter_.set_canvas(canvas);
        // xterm looks at its keyboard only when it has nothing to parse.
        terminal_.set_most_in_flight(
            canvas.medium == Canvas::Medium::sixel && !is_remote() ? 1 : Link::usually_in_flight);
        note_fire_changed();
    }
}

void Stage::set_scene(const Scene& scene) {
    scene_ = scene;
    painter_.set_scene(scene);
    note_fire_changed();
}

void Stage::note_fire_changed() {
    needs_look_ = true;
    needs_draw_ = true;
}

void Stage::look_at(const Simulation& fire) {
    if (std::exchange(needs_look_, false)) {
        painter_.look_at(fire, meter_.totals().draws);
        needs_draw_ = true;
    }
}

void Stage::announce(std::string text) {
    overlay_.announce(std::move(text));
    needs_draw_ = true;
}

Seconds Stage::next_draw() const {
    const Seconds ready = is_urgent_ ? terminal_.link().has_room_at() : terminal_.link().ready_at();
    return needs_draw_ ? std::max(ready, graphics_answer_due_) : never;
}

void Stage::draw() {
    std::vector<std::string> status;
    if (overlay_.shows_status) {
        status = status_fields(scene_.settings, scene_.grid, meter_.recent(scene_.is_paused));
        if (scene_.is_paused) {
            status.emplace_back("paused");
        }
    }
    const std::vector<Label> labels = overlay_.labels(painter_.canvas().window.characters, status);
    terminal_.show(painter_.paint(labels, meter_.totals().draws));
    needs_draw_ = false;
    is_urgent_ = false;
}

} // namespace ember::app
