#include "terminal/terminal_stage.hpp"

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

/// The terminal's, unless the options give a size.
Window window_for(const Options& options) {
    Window window = measure_window();
    window.characters = options.terminal.value_or(window.characters);
    return window;
}

} // namespace

Canvas first_canvas(const Options& options) {
    return text_canvas(options, window_for(options).characters, true);
}

TerminalStage::TerminalStage(const Options& options, const Scene& scene, Meter& meter)
    : Stage({.display = first_canvas(options).display(),
             .screen_mode_help = "text or pixels",
             .shows_status = options.status_line,
             .quits_on_any_key = options.screensaver},
            scene, meter),
      options_(options),
      terminal_({.escapes = !is_dumb(options), .mouse = !options.screensaver},
                options.bandwidth.value_or(is_remote() ? remote_bytes_per_second : 0)),
      window_(window_for(options)), text_canvas_(text_canvas(options, window_.characters, true)) {
    // The Linux console would print the query.
    if (options.transparent && text_canvas_.style.color != ColorMode::basic) {
        terminal_.ask_about_background();
    }
    want(options.graphics);
    choose_canvas();
    while (now() < graphics_answer_due_ && !wants_to_quit()) {
        wait_until(graphics_answer_due_);
    }
}

Seconds TerminalStage::await_events(Seconds deadline) {
    const Terminal::Events events =
        terminal_.wait_until(terminal_.is_closing() ? Seconds() : deadline);
    if (terminal_.is_closing()) {
        quit();
    }
    if (events.needs_repaint) {
        window_ = window_for(options_);
        text_canvas_ = text_canvas(options_, window_.characters, true);
        needs_repaint_ = true;
    }
    for (const InputEvent& gesture : events.gestures) {
        if (const Key* const key = std::get_if<Key>(&gesture)) {
            press(*key);
        } else {
            point(pointer_of(std::get<MouseReport>(gesture)));
        }
    }
    choose_canvas();
    return events.time_suspended;
}

Pointer TerminalStage::pointer_of(MouseReport report) const {
    const Size characters = canvas_.window.characters;
    // A sixel picture ends above the last row.
    const double rows = canvas_.is_text()
                            ? characters.height
                            : 1.0 * display().pixels.height / canvas_.window.character.height;
    return {.move = report.move,
            .spot = {.x = std::clamp((report.column + 0.5) / characters.width, 0.0, 1.0),
                     .y = std::clamp((report.row + 0.5) / rows, 0.0, 1.0)}};
}

void TerminalStage::switch_screen_mode() {
    // The protocol that a flag named, unless that has just failed.
    const bool follows_flag = options_.graphics != Graphics::text && graphics_ == Graphics::text;
    const Graphics pixels = follows_flag ? options_.graphics : Graphics::pixels;
    want(canvas_.is_text() ? pixels : Graphics::text);
}

void TerminalStage::want(Graphics graphics) {
    graphics_ = graphics;
    graphics_trouble_.clear();
    if (graphics != Graphics::text) {
        terminal_.ask_about_graphics();
        needs_repaint_ = true;
        graphics_answer_due_ = now() + Link::first_answer_time;
    }
}

std::optional<Canvas> TerminalStage::canvas_for_pixels() {
    if (graphics_ == Graphics::text) {
        return std::nullopt;
    }
    std::optional<Canvas> pixels;
    std::string trouble;
    if (terminal_.knows_graphics()) {
        graphics_answer_due_ = {};
        pixels = pixel_canvas(options_, graphics_, window_, terminal_.abilities());
        if (!pixels) {
            trouble = fmt::format("this terminal has no {} graphics, so the fire is text",
                                  name_of(graphics_));
        }
    } else if (terminal_.link().is_mute(now())) {
        trouble = "this terminal does not answer about graphics, so the fire is text";
    }
    if (std::exchange(graphics_trouble_, trouble) != trouble) {
        announce(trouble);
    }
    return pixels;
}

void TerminalStage::choose_canvas() {
    Canvas canvas = canvas_for_pixels().value_or(text_canvas_);
    // Fewer colours could not show the blend.
    if (options_.transparent && canvas.style.color == ColorMode::truecolor) {
        canvas.background = terminal_.abilities().background;
    }
    if (!std::exchange(needs_repaint_, false) && canvas == canvas_) {
        return;
    }
    // Text covers the whole screen. An image neither covers old text nor gives way to new.
    if (!canvas.is_text() || !canvas_.is_text()) {
        terminal_.clear();
    }
    // xterm looks at its keyboard only when it has nothing to parse.
    const bool is_local_sixel = canvas.medium == Canvas::Medium::sixel && !is_remote();
    terminal_.set_most_in_flight(is_local_sixel ? 1 : Link::usually_in_flight);

    canvas_ = canvas;
    set_colors(scene().settings.colors());
    set_display(canvas.display());
}

void TerminalStage::set_colors(std::span<const Rgb> colors) {
    encoder_.reset();
    encoder_ = canvas_.make_encoder(colors);
}

Seconds TerminalStage::ready_at(bool is_urgent) const {
    const Link& link = terminal_.link();
    return std::max(is_urgent ? link.has_room_at() : link.ready_at(), graphics_answer_due_);
}

void TerminalStage::show(const Picture& picture, DrawTotals& totals) {
    const std::vector<Label> text = labels(canvas_.window.characters);
    const Seconds start = now();
    const std::string_view frame = encoder_->encode(picture, text);
    totals.encoding += now() - start;
    totals.bytes += std::ssize(frame);
    terminal_.show(frame);
}

} // namespace ember::app
