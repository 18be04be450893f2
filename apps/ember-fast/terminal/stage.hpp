#pragma once

#include "controls/meter.hpp"
#include "terminal/overlay.hpp"
#include "terminal/painter.hpp"
#include "terminal/terminal.hpp"

#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace ember::app {

/// What the user asks of the fire itself.
using Request = std::variant<Action, Pointer>;

/// The terminal's side of a live fire: what is shown, and the keys that concern only that. It never
/// touches the fire unasked, so it keeps working while another thread takes a long step.
class Stage {
public:
    Stage(const Options& options, const Scene& scene, Meter& meter);

    /// Sleeps until `deadline` or an event. Returns the time spent suspended.
    Seconds wait_until(Seconds deadline);

    [[nodiscard]] bool wants_to_quit() const { return wants_to_quit_ || terminal_.is_closing(); }
    [[nodiscard]] bool has_requests() const { return !requests_.empty(); }
    [[nodiscard]] std::vector<Request> take_requests() { return std::exchange(requests_, {}); }
    [[nodiscard]] Display display() const { return painter_.canvas().display(); }

    void set_scene(const Scene& scene);
    void announce(std::string text);

    /// The picture is out of date from a change of the fire, until the next look at it.
    void note_fire_changed();
    void look_at(const Simulation& fire);

    /// Until then, it may yet turn out that pixels can be drawn.
    [[nodiscard]] Seconds undecided_until() const { return graphics_answer_due_; }

    /// When the terminal can take the next frame, if there is anything new.
    [[nodiscard]] Seconds next_draw() const;

    /// Draws the fire as it was at the last look.
    void draw();

    /// Empty unless pixels were asked for and cannot be shown.
    [[nodiscard]] const std::string& graphics_trouble() const { return graphics_trouble_; }

private:
    void press(Key key);
    void point(MouseReport report);
    void switch_graphics();
    void want(Graphics graphics);
    void choose_canvas(bool needs_repaint);

    const Options& options_;
    Meter& meter_;
    Terminal terminal_;
    Window window_;
    Canvas text_canvas_;
    Painter painter_;
    Scene scene_;
    Overlay overlay_;
    Graphics graphics_ = Graphics::text;
    /// Until then, text would only flash up before the pixels.
    Seconds graphics_answer_due_{};
    std::string graphics_trouble_;
    std::vector<Request> requests_;
    bool needs_look_ = false;
    bool needs_draw_ = false;
    /// The help does not wait for the limit on bandwidth.
    bool is_urgent_ = false;
    bool was_cleared_ = false;
    bool wants_to_quit_ = false;
};

/// The terminal's, unless the options give a size.
[[nodiscard]] Window window_for(const Options& options);

} // namespace ember::app
