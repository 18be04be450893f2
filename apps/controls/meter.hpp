#pragma once

#include "controls/explorer.hpp"
#include "controls/stats.hpp"

namespace ember::app {

/// Keeps the totals of a live fire. Figures of two kernels or rules are never mixed.
class Meter {
public:
    [[nodiscard]] Stats& totals() { return totals_; }
    [[nodiscard]] const Stats& totals() const { return totals_; }

    /// Call it when the kernel or the rule changes.
    void restart() {
        at_restart_ = totals_;
        at_last_reading_ = totals_;
        recent_ = {};
    }

    [[nodiscard]] Stats since_restart() const { return totals_.since(at_restart_); }

    /// Takes a new reading if one is due, and returns the latest. What happens in a pause has no
    /// rate.
    const Stats& recent(bool is_paused) {
        if (is_paused) {
            at_last_reading_ = totals_;
        }
        const Stats stretch = totals_.since(at_last_reading_);
        const bool is_due = stretch.elapsed >= reading_time || recent_.steps.count == 0;
        if (is_due && stretch.steps.count > 0 && stretch.draws.count > 0) {
            recent_ = stretch;
            at_last_reading_ = totals_;
        }
        return recent_;
    }

    /// The fields of the status line.
    std::vector<std::string> status_of(const Scene& scene) {
        std::vector<std::string> fields =
            status_fields(scene.settings, scene.grid, recent(scene.is_paused));
        if (scene.is_paused) {
            fields.emplace_back("paused");
        }
        return fields;
    }

private:
    // Figures that change faster cannot be read.
    static constexpr Seconds reading_time{0.5};

    Stats totals_;
    Stats at_restart_;
    Stats at_last_reading_;
    Stats recent_;
};

} // namespace ember::app
