#pragma once

#include <ember/core/blaze_field.hpp>
#include <ember/core/grid.hpp>
#include <ember/core/kernel.hpp>
#include <ember/core/rule.hpp>

#include <cstdint>
#include <optional>

namespace ember {

struct FireOptions {
    Rule rule = rules.front();
    Size size;
    std::uint64_t seed = 0;
    /// Leaves out the cold rows above the flames. The bytes are the same either way.
    bool skip_cold_rows = true;
};

/// The work that one step really did.
struct StepWork {
    std::int64_t cells = 0;
    int bands = 0;
};

/// A fire: a grid that starts cold above a lit source, and the rule that steps it.
class Simulation {
public:
    explicit Simulation(const FireOptions& options);

    /// An upper bound on the memory that a simulation of this size allocates.
    [[nodiscard]] static std::int64_t bytes_for(const Rule& rule, Size size);

    StepWork step(Kernel& kernel);

    /// Changes the size of the grid. The flames carry over.
    void resize(Size size);

    [[nodiscard]] const Rule& rule() const { return options_.rule; }
    [[nodiscard]] const Grid& grid() const { return grid_; }
    [[nodiscard]] std::int64_t steps_taken() const { return steps_taken_; }

    /// Every row from this height up is cold.
    [[nodiscard]] int lit_rows() const { return lit_rows_; }

    /// The grid, for writing heat up to the rule's top level. Ask again after each step.
    [[nodiscard]] Grid& edit_grid();

private:
    /// Lifts the grid and refills its bottom. Returns the lowest row that is left to the kernel.
    int feed();

    FireOptions options_;
    Grid grid_;
    std::optional<BlazeField> field_;
    std::int64_t steps_taken_ = 0;
    int lit_rows_ = 1;
};

} // namespace ember
