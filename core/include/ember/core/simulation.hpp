#pragma once

#include <ember/core/arithmetic.hpp>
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
    /// The source's heat, as a share of the rule's top level.
    double fuel = 1;
    /// From -1, which leans the flames to the left, to 1.
    double wind = 0;
    /// Leaves out the cold rows above the flames. The bytes are the same either way.
    bool skip_cold_rows = true;
};

/// The work that one step really did.
struct StepWork {
    std::int64_t cells = 0;
    int bands = 0;
};

/// The key from which a step's draws derive. The seed is hashed first, or some other seed would
/// give the same draws a step later.
constexpr std::uint64_t step_key(std::uint64_t seed, std::int64_t step) {
    return derive_key(derive_key(seed, 0), step);
}

/// A fire: a grid with a source at its bottom, and the rule that steps it.
class Simulation {
public:
    explicit Simulation(const FireOptions& options);

    /// An upper bound on the memory that a simulation of this size allocates.
    [[nodiscard]] static std::int64_t bytes_for(const Rule& rule, Size size);

    StepWork step(Kernel& kernel);

    /// These throw `std::invalid_argument` for a value out of range.
    void set_fuel(double fuel);
    void set_wind(double wind);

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
    [[nodiscard]] Heat source_level() const;

    /// Does the part of a step that comes before the kernel, and returns the rows left to it.
    Range prepare_rows();

    FireOptions options_;
    Grid grid_;
    std::optional<BlazeField> field_;
    std::int64_t steps_taken_ = 0;
    int lit_rows_ = 1;
};

} // namespace ember
