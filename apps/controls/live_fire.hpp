#pragma once

#include "controls/pacer.hpp"
#include "controls/stage.hpp"
#include "controls/worker.hpp"

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

namespace ember::app {

/// Steps a fire at its rate, and has a stage show it.
///
/// A large grid is handled by a worker. While that has a job, the explorer is the worker's, and the
/// calling thread serves the stage.
class LiveFire {
public:
    /// `wake_stage` ends the stage's wait, from another thread.
    LiveFire(Schedule schedule, Explorer explorer, void (*wake_stage)());

    /// For making the stage.
    [[nodiscard]] const Scene& scene() const { return scene_; }
    [[nodiscard]] Meter& meter() { return meter_; }

    /// Returns when the fire is over, even in the middle of a step.
    void run(Stage& stage);

    /// What `--stats` prints.
    [[nodiscard]] std::string summary() const;

    /// Whether a step is still going on. It cannot be interrupted, and the destructor waits for it.
    [[nodiscard]] bool is_busy() { return worker_.is_busy(); }

private:
    [[nodiscard]] bool has_all_frames() const;
    [[nodiscard]] bool is_over() const;
    [[nodiscard]] bool has_requests() const;
    [[nodiscard]] Seconds next_step() const;

    // These return false if the fire ended before their job did.
    bool warm_up();
    bool apply_requests();
    bool step_if_due();
    bool perform(std::function<void()> job);
    bool perform_in_background(std::function<void()> job);

    void follow_scene();
    void draw_if_due();
    void wait_until(Seconds deadline, Seconds draw_from = {});
    void count_time();

    Schedule schedule_;
    Explorer explorer_;
    /// What the explorer said of the last action.
    std::string outcome_;
    Worker worker_;
    Scene scene_;
    Meter meter_;
    /// Only during `run`.
    Stage* stage_ = nullptr;
    Pacer pacer_{0, {}};
    bool has_undrawn_step_ = false;
    /// Whether the next job may be long, and the stage should have a picture to show meanwhile.
    bool wants_look_before_job_ = false;
    Seconds end_time_ = never;
    Seconds counted_until_ = now();
};

} // namespace ember::app
