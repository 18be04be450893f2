#pragma once

#include "controls/clock.hpp"

#include <algorithm>

namespace ember::app {

/// Decides when to step and when to draw. With a slow terminal, frames are dropped so that the
/// fire keeps its speed. With slow steps, dropping would not help, so the fire slows down.
class Pacer {
public:
    /// A rate of 0 is unpaced: every step is due at once, and every frame is drawn.
    Pacer(double steps_per_second, Seconds start)
        : period_(steps_per_second > 0 ? 1 / steps_per_second : 0), due_(start) {}

    [[nodiscard]] Seconds next_step_due() const { return due_; }

    void note_step(Seconds time) { due_ = std::max(due_ + period_, time - longest_backlog); }

    /// Catching up may take as long as the drawing that caused the delay, and no longer.
    void note_draw(Seconds start, Seconds end) { catch_up_until_ = end + (end - start); }

    /// Whether to take the next step without drawing the last one.
    [[nodiscard]] bool should_drop_frame(Seconds time) const {
        return period_ > Seconds::zero() && due_ <= time && time < catch_up_until_;
    }

    /// Forgets the steps that fell due during a pause.
    void resume(Seconds time) { due_ = std::max(due_, time); }

private:
    static constexpr Seconds longest_backlog{1};

    Seconds period_;
    Seconds due_;
    Seconds catch_up_until_{};
};

} // namespace ember::app
