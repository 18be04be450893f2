#include "controls/live_fire.hpp"

#include <algorithm>
#include <utility>

namespace ember::app {
namespace {

// The slowest kernel steps this many cells in about 20 ms, which no user notices. Up to there, a
// second thread would only add its wake-ups to every frame.
constexpr std::int64_t most_cells_in_foreground = 2'000'000;

// A job that ends within this time is followed by a new frame, so nothing is drawn during it.
constexpr Seconds short_job{0.03};

// A key that waits for a longer one would seem lost.
constexpr Seconds long_job{0.1};

} // namespace

LiveFire::LiveFire(Schedule schedule, Explorer explorer, void (*wake_stage)())
    : schedule_(schedule), explorer_(std::move(explorer)), worker_(wake_stage),
      scene_(explorer_.scene()) {}

void LiveFire::run(Stage& stage) {
    stage_ = &stage;
    if (!apply_requests() || !warm_up()) {
        return;
    }
    meter_.restart();
    counted_until_ = now();
    pacer_ = Pacer(scene_.settings.steps_per_second(), now());
    end_time_ = now() + Seconds(schedule_.duration.value_or(never.count()));

    while (apply_requests() && step_if_due()) {
        draw_if_due();
        // Requests that came during a job have woken nobody.
        wait_until(is_over() || has_requests() ? now() : next_step());
        if (is_over()) {
            break;
        }
    }
    count_time();
}

std::string LiveFire::summary() const {
    return summarise(scene_.settings, scene_.grid, meter_.since_restart());
}

bool LiveFire::has_all_frames() const {
    return schedule_.frames && meter_.totals().steps.count >= *schedule_.frames;
}

bool LiveFire::is_over() const {
    return stage_->wants_to_quit() || has_all_frames() || now() >= end_time_;
}

bool LiveFire::has_requests() const {
    return stage_->has_requests() || stage_->display() != explorer_.display();
}

Seconds LiveFire::next_step() const {
    if (scene_.is_paused) {
        return explorer_.owes_step() ? Seconds() : never;
    }
    const bool is_unpaced = scene_.settings.steps_per_second() == 0;
    return is_unpaced && has_undrawn_step_ ? never : pacer_.next_step_due();
}

bool LiveFire::warm_up() {
    const std::int64_t steps = schedule_.warmup.value_or(0);
    if (steps == 0) {
        return true;
    }
    if (!stage_->has_notice()) {
        stage_->announce("warming up");
    }
    const bool is_warm =
        perform_in_background([this, steps] { explorer_.engine().warm_up(steps); });
    stage_->withdraw("warming up");
    return is_warm;
}

bool LiveFire::apply_requests() {
    if (!has_requests()) {
        return true;
    }
    // It owns its data, since it may outlast this call.
    const auto job = [this, display = stage_->display(), requests = stage_->take_requests()] {
        if (display != explorer_.display()) {
            explorer_.set_display(display);
        }
        for (const Request& request : requests) {
            if (const Pointer* const pointer = std::get_if<Pointer>(&request)) {
                explorer_.apply(*pointer);
            } else {
                outcome_ = explorer_.apply(std::get<Action>(request));
            }
        }
    };
    if (!perform(job)) {
        return false;
    }
    follow_scene();
    return true;
}

void LiveFire::follow_scene() {
    count_time();
    const Scene old = std::exchange(scene_, explorer_.scene());
    if (scene_.has_other_engine_than(old)) {
        meter_.restart();
    }
    if (scene_.has_other_engine_than(old) || old.is_paused) {
        pacer_ = Pacer(scene_.settings.steps_per_second(), now());
    }
    stage_->set_scene(scene_);
    if (!outcome_.empty()) {
        stage_->announce(std::exchange(outcome_, ""));
    }
    wants_look_before_job_ = true;
}

bool LiveFire::step_if_due() {
    if (now() < next_step()) {
        return true;
    }
    if (!perform([this] { explorer_.step(); })) {
        return false;
    }
    meter_.totals().steps = explorer_.engine().totals();
    pacer_.note_step(now());
    has_undrawn_step_ = true;
    stage_->note_fire_changed();
    return true;
}

/// The last frame is always due.
void LiveFire::draw_if_due() {
    const Seconds start = now();
    const bool is_behind = !scene_.is_paused && pacer_.should_drop_frame(start);
    if (has_all_frames() || (start >= stage_->next_draw() && !is_behind)) {
        count_time();
        stage_->look_at(explorer_.engine().fire());
        stage_->draw();
        pacer_.note_draw(start, now());
        has_undrawn_step_ = false;
    }
}

bool LiveFire::perform(std::function<void()> job) {
    if (scene_.grid.area() > most_cells_in_foreground) {
        return perform_in_background(std::move(job));
    }
    job();
    return true;
}

bool LiveFire::perform_in_background(std::function<void()> job) {
    if (wants_look_before_job_) {
        stage_->look_at(explorer_.engine().fire());
    }
    const Seconds start = now();
    const Seconds draw_from = start + short_job;
    bool has_asked_for_patience = false;
    worker_.start(std::move(job));
    while (worker_.is_busy()) {
        if (is_over()) {
            return false;
        }
        if (now() >= start + long_job && stage_->has_requests() &&
            !std::exchange(has_asked_for_patience, true)) {
            stage_->announce("after this step");
        }
        if (now() >= std::max(draw_from, stage_->next_draw())) {
            stage_->draw();
        }
        wait_until(never, draw_from);
    }
    wants_look_before_job_ = now() >= draw_from;
    return true;
}

void LiveFire::wait_until(Seconds deadline, Seconds draw_from) {
    const Seconds next_draw = std::max(stage_->next_draw(), draw_from);
    const Seconds suspended = stage_->wait_until(std::min({deadline, next_draw, end_time_}));
    if (suspended > Seconds::zero()) {
        end_time_ += suspended;
        counted_until_ += suspended;
        pacer_.resume(now());
    }
}

void LiveFire::count_time() {
    const Seconds time = now();
    meter_.totals().elapsed += scene_.is_paused ? Seconds() : time - counted_until_;
    counted_until_ = time;
}

} // namespace ember::app
