#pragma once

#include <ember/core/arithmetic.hpp>
#include <ember/core/blaze_field.hpp>
#include <ember/core/grid.hpp>
#include <ember/core/isa.hpp>
#include <ember/core/kernel.hpp>
#include <ember/core/pass.hpp>
#include <ember/core/rule.hpp>

#include <cstdint>
#include <optional>
#include <vector>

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
    /// For the field of `blaze`. The bytes are the same with any.
    Isa isa = best_isa();
};

/// A disc of heat that fades from the rule's top level to its edge, so that its flame tapers. It
/// may lie outside the grid.
struct Torch {
    int column = 0;
    int height = 0;
    int radius = 0;
};

/// The work that steps really did.
struct StepWork {
    std::int64_t cells = 0;
    /// The most that a step ran in.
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

    StepWork step(Kernel& kernel) { return advance(kernel, 1); }

    /// Makes the same bytes as that many single steps. A lifted sweep takes several of them in each
    /// pass over memory.
    StepWork advance(Kernel& kernel, std::int64_t steps);

    /// These throw `std::invalid_argument` for a value out of range.
    void set_fuel(double fuel);
    void set_wind(double wind);

    /// Heats the cells under a torch now, and after each step until it is taken away.
    void set_torch(std::optional<Torch> torch);

    /// Sets every cell above the source to the rule's top level.
    void heat_throughout();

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

    StepWork run_pass(Kernel& kernel, int steps);
    StepWork run_sweep(Kernel& kernel);

    /// Counts a step, and describes its work on the rows below `end`.
    Step next_step(int end);

    void heat_under_torch();

    /// Lowers `lit_rows_` past the rows that are cold.
    void find_top_of_flames();

    FireOptions options_;
    Grid grid_;
    std::optional<BlazeField> field_;
    std::optional<Torch> torch_;
    std::int64_t steps_taken_ = 0;
    int lit_rows_ = 1;
    std::vector<Pass::Stage> stages_;
};

} // namespace ember
