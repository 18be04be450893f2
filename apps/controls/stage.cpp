#include "controls/stage.hpp"

#include <algorithm>

namespace ember::app {

Stage::Stage(const Setup& setup, const Scene& scene, Meter& meter)
    : quits_on_any_key_(setup.quits_on_any_key), display_(setup.display), scene_(scene),
      meter_(meter), viewfinder_(setup.display, scene),
      overlay_{.screen_mode_help = setup.screen_mode_help, .shows_status = setup.shows_status} {}

Seconds Stage::wait_until(Seconds deadline) {
    const Seconds suspended = await_events(std::min(deadline, overlay_.notice_ends));
    if (now() >= overlay_.notice_ends) {
        announce("");
    }
    return suspended;
}

void Stage::press(Key key) {
    const std::optional<Action> action = quits_on_any_key_ ? Action::quit : action_of(key);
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
    case Action::screen_mode:
        switch_screen_mode();
        break;
    default:
        requests_.emplace_back(*action);
    }
}

void Stage::set_display(Display display) {
    display_ = display;
    viewfinder_.aim(display, scene_);
    note_fire_changed();
}

void Stage::set_scene(const Scene& scene) {
    const std::vector<Rgb> colors = scene.settings.colors();
    if (std::exchange(scene_, scene).settings.colors() != colors) {
        set_colors(colors);
    }
    set_display(display_);
}

void Stage::announce(std::string text) {
    overlay_.announce(std::move(text));
    needs_draw_ = true;
}

void Stage::withdraw(std::string_view text) {
    if (overlay_.notice == text) {
        announce("");
    }
}

void Stage::note_fire_changed() {
    needs_look_ = true;
    needs_draw_ = true;
}

void Stage::look_at(const Simulation& fire) {
    if (std::exchange(needs_look_, false)) {
        const Stopwatch stopwatch(meter_.totals().draws.scaling);
        viewfinder_.look_at(fire);
        has_new_picture_ = true;
        needs_draw_ = true;
    }
}

Seconds Stage::next_draw() const {
    return needs_draw_ ? ready_at(is_urgent_) : never;
}

void Stage::draw() {
    DrawTotals totals = meter_.totals().draws;
    show(viewfinder_.picture(), totals);
    // New labels on an old picture are no frame.
    if (std::exchange(has_new_picture_, false)) {
        ++totals.count;
        meter_.totals().draws = totals;
    }
    needs_draw_ = false;
    is_urgent_ = false;
}

std::vector<Label> Stage::labels(Size characters) {
    return overlay_.labels(characters, overlay_.shows_status ? meter_.status_of(scene_)
                                                             : std::vector<std::string>());
}

} // namespace ember::app
