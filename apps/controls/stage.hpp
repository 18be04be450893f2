#pragma once

#include "controls/meter.hpp"
#include "controls/overlay.hpp"
#include "controls/viewfinder.hpp"

#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace ember::app {

/// What the user asks of the fire itself.
using Request = std::variant<Action, Pointer>;

/// A front end's side of a live fire: what is shown, and the keys that concern only that. It never
/// touches the fire unasked, so it keeps working while another thread takes a long step.
class Stage {
public:
    struct Setup {
        Display display;
        /// What the help says of `g`.
        std::string_view screen_mode_help;
        bool shows_status = false;
        bool quits_on_any_key = false;
    };

    Stage(const Setup& setup, const Scene& scene, Meter& meter);
    Stage(const Stage&) = delete;
    Stage& operator=(const Stage&) = delete;
    virtual ~Stage() = default;

    /// Sleeps until `deadline` or an event. Returns the time spent suspended.
    Seconds wait_until(Seconds deadline);

    [[nodiscard]] bool wants_to_quit() const { return wants_to_quit_; }
    [[nodiscard]] bool has_requests() const { return !requests_.empty(); }
    [[nodiscard]] std::vector<Request> take_requests() { return std::exchange(requests_, {}); }
    [[nodiscard]] Display display() const { return display_; }

    void set_scene(const Scene& scene);
    void announce(std::string text);
    [[nodiscard]] bool has_notice() const { return !overlay_.notice.empty(); }
    /// Ends this notice, unless another has taken its place.
    void withdraw(std::string_view text);

    /// The picture is out of date from a change of the fire, until the next look at it.
    void note_fire_changed();
    void look_at(const Simulation& fire);

    /// When the next frame can be drawn, if there is anything new.
    [[nodiscard]] Seconds next_draw() const;

    /// Draws the fire as it was at the last look.
    void draw();

protected:
    void press(Key key);
    void point(Pointer pointer) { requests_.emplace_back(pointer); }
    void quit() { wants_to_quit_ = true; }
    void set_display(Display display);

    [[nodiscard]] const Scene& scene() const { return scene_; }
    [[nodiscard]] std::vector<Label> labels(Size characters);

private:
    /// Passes on what happened by `press`, `point`, `quit` and `set_display`.
    virtual Seconds await_events(Seconds deadline) = 0;
    virtual void switch_screen_mode() = 0;
    virtual void set_colors(std::span<const Rgb> colors) = 0;
    /// The help is urgent.
    [[nodiscard]] virtual Seconds ready_at(bool is_urgent) const = 0;
    /// Adds the frame's bytes, and the time that it took to make them.
    virtual void show(const Picture& picture, DrawTotals& totals) = 0;

    bool quits_on_any_key_;
    Display display_;
    Scene scene_;
    Meter& meter_;
    Viewfinder viewfinder_;
    Overlay overlay_;
    std::vector<Request> requests_;
    bool needs_look_ = false;
    bool has_new_picture_ = false;
    bool needs_draw_ = false;
    bool is_urgent_ = false;
    bool wants_to_quit_ = false;
};

} // namespace ember::app
