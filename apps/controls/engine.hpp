#pragma once

#include "controls/settings.hpp"
#include "controls/stats.hpp"

#include <ember/core/simulation.hpp>

#include <cstdint>
#include <memory>

namespace ember::app {

/// The simulation and the kernel that the settings ask for.
class Engine {
public:
    Engine(const FireSettings& settings, Size grid);

    /// Starts a new fire in place of the old one, whose memory it frees first.
    void relight(const FireSettings& settings, Size grid);

    /// The fire burns on.
    void change_kernel(const FireSettings& settings);

    /// Takes steps that are not frames, and are not in the totals.
    void warm_up(std::int64_t steps) { fire_->advance(*kernel_, steps); }

    /// Computes the next frame.
    void step();

    [[nodiscard]] Simulation& fire() { return *fire_; }
    [[nodiscard]] const Simulation& fire() const { return *fire_; }
    [[nodiscard]] const StepTotals& totals() const { return totals_; }

private:
    std::unique_ptr<Simulation> fire_;
    std::unique_ptr<Kernel> kernel_;
    StepTotals totals_;
};

} // namespace ember::app
