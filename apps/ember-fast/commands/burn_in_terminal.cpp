#include "commands/commands.hpp"
#include "commands/light_fire.hpp"
#include "controls/pacer.hpp"
#include "system/standard_output.hpp"
#include "system/worker.hpp"
#include "terminal/stage.hpp"

#include <algorithm>
#include <cstdlib>
#include <memory>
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

Explorer explorer_for(const Options& options) {
    const Display display = text_canvas(options, window_for(options).characters, true).display();
    return {options, display, light_fire(options, display)};
}

/// While the worker has a job, the explorer is the worker's, and this thread serves the stage.
/// A function that starts a job returns false if the fire ended before the job did.
class LiveFire {
public:
    explicit LiveFire(const Options& options)
        : options_(options), explorer_(explorer_for(options)), scene_(explorer_.scene()),
          stage_(std::make_unique<Stage>(options, scene_, meter_)) {}

    void run() {
        while (now() < stage_->undecided_until() && !is_over()) {
            stage_->wait_until(stage_->undecided_until());
        }
        if (!apply_requests() || !warm_up()) {
            return;
        }
        counted_until_ = now();
        pacer_ = Pacer(scene_.settings.steps_per_second(), now());
        end_time_ = now() + Seconds(options_.duration.value_or(never.count()));

        do {
            if (!apply_requests() || !step_if_due()) {
                return;
            }
            draw_if_due();
            // Requests that came during a job have woken nobody.
            wait_until(is_over() || has_requests() ? now() : next_step());
        } while (!is_over());
    }

    /// Gives the terminal back, and prints what belongs on the shell's screen.
    void finish() {
        count_time();
        const std::string trouble = stage_->graphics_trouble();
        stage_.reset();
        if (options_.graphics != Graphics::text && !trouble.empty()) {
            write_to_stderr("ember-fast: " + trouble + "\n");
        }
        if (options_.stats) {
            write_to_stderr(summarise(scene_.settings, scene_.grid, meter_.since_restart()));
        }
        // A step cannot be interrupted, and the user should not have to wait for it.
        if (worker_.is_busy()) {
            die_if_stop_requested();
            std::_Exit(0);
        }
    }

private:
    [[nodiscard]] bool has_all_frames() const {
        return options_.frames && meter_.totals().steps.count >= *options_.frames;
    }

    [[nodiscard]] bool is_over() const {
        return stage_->wants_to_quit() || has_all_frames() || now() >= end_time_;
    }

    [[nodiscard]] bool has_requests() const {
        return stage_->has_requests() || stage_->display() != explorer_.display();
    }

    [[nodiscard]] Seconds next_step() const {
        if (scene_.is_paused) {
            return explorer_.owes_step() ? Seconds() : never;
        }
        const bool is_unpaced = scene_.settings.steps_per_second() == 0;
        return is_unpaced && has_undrawn_step_ ? never : pacer_.next_step_due();
    }

    bool warm_up() {
        const std::int64_t steps = options_.warmup.value_or(0);
        if (steps == 0) {
            return true;
        }
        stage_->announce("warming up");
        const bool is_warm =
            perform_in_background([this, steps] { explorer_.engine().warm_up(steps); });
        stage_->announce(stage_->graphics_trouble());
        return is_warm;
    }

    bool apply_requests() {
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

    void follow_scene() {
        count_time();
        const Scene old = std::exchange(scene_, explorer_.scene());
        const FireSettings& settings = scene_.settings;
        const bool has_new_rule = settings.rule.id != old.settings.rule.id;
        const bool has_new_kernel = settings.kernel.name != old.settings.kernel.name;
        if (has_new_rule || has_new_kernel) {
            meter_.restart();
        }
        if (has_new_rule || has_new_kernel || old.is_paused) {
            pacer_ = Pacer(settings.steps_per_second(), now());
        }
        stage_->set_scene(scene_);
        if (!outcome_.empty()) {
            stage_->announce(std::exchange(outcome_, ""));
        }
        wants_look_before_job_ = true;
    }

    bool step_if_due() {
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
    void draw_if_due() {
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

    template <class Job> bool perform(const Job& job) {
        if (scene_.grid.area() > most_cells_in_foreground) {
            return perform_in_background(job);
        }
        job();
        return true;
    }

    bool perform_in_background(std::function<void()> job) {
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

    void wait_until(Seconds deadline, Seconds draw_from = {}) {
        const Seconds next_draw = std::max(stage_->next_draw(), draw_from);
        const Seconds suspended = stage_->wait_until(std::min({deadline, next_draw, end_time_}));
        if (suspended > Seconds::zero()) {
            end_time_ += suspended;
            counted_until_ += suspended;
            pacer_.resume(now());
        }
    }

    void count_time() {
        const Seconds time = now();
        meter_.totals().elapsed += scene_.is_paused ? Seconds() : time - counted_until_;
        counted_until_ = time;
    }

    const Options& options_;
    Explorer explorer_;
    /// What the explorer said of the last action.
    std::string outcome_;
    Worker worker_{TerminalSignals::wake_up};
    Scene scene_;
    Meter meter_;
    std::unique_ptr<Stage> stage_;
    Pacer pacer_{0, {}};
    bool has_undrawn_step_ = false;
    /// Whether the next job may be long, and the stage should have a picture to show meanwhile.
    bool wants_look_before_job_ = false;
    Seconds end_time_ = never;
    Seconds counted_until_ = now();
};

} // namespace

void burn_in_terminal(const Options& options) {
    LiveFire fire(options);
    fire.run();
    fire.finish();
}

} // namespace ember::app
