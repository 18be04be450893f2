#pragma once

#include "options.hpp"
#include "stats.hpp"

#include <ember/core/simulation.hpp>

#include <cstdint>
#include <memory>

namespace ember::app {

/// The simulation and the kernel that the options ask for.
class Engine {
public:
    /// Throws `UsageError` if the grid does not fit in memory.
    Engine(const Options& options, Size terminal);

    /// Takes steps that are not frames, and starts the clock of the statistics.
    void warm_up(std::int64_t steps);

    /// Computes the next frame.
    void step();

    void resize(Size grid);

    [[nodiscard]] const Simulation& fire() const { return fire_; }
    [[nodiscard]] Stats& stats() { return stats_; }

private:
    Simulation fire_;
    std::unique_ptr<Kernel> kernel_;
    Stats stats_;
};

} // namespace ember::app
