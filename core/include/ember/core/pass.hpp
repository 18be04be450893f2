#pragma once

#include <ember/core/kernel.hpp>

#include <cstdint>
#include <span>

namespace ember {

/// With this many, fetching a row from memory is a few percent of the work on it.
inline constexpr int most_steps_a_pass = 16;

/// Consecutive steps of a lifted sweep. There a row depends only on its own past, so any part of
/// the grid can go through all the steps while it sits in a cache, and on any thread.
///
/// A part is named by where its rows end up. In each earlier step they were lower by what was still
/// to rise, and some were not born yet. With three steps that each rise by one:
///
///     heights after the pass    1  2  3  4  5
///     in the second step        .  1  2  3  4
///     in the first              .  .  1  2  3
///
/// A newborn row reuses the memory of one that left the top during the pass. That one is in no
/// part, so no two parts touch the same memory.
class Pass {
public:
    struct Stage {
        /// Its rows include the newborn ones.
        Step step;
        /// How far the step lifts the grid, and so how many rows are born in it.
        int rows_risen;
    };

    /// `rows` are heights after the last step.
    Pass(std::span<const Stage> stages, Range rows) : stages_(stages), rows_(rows) {}

    [[nodiscard]] Range rows() const { return rows_; }
    [[nodiscard]] int width() const { return stages_.front().step.grid.size().width; }
    [[nodiscard]] int steps() const { return static_cast<int>(stages_.size()); }
    [[nodiscard]] Pass part(Range rows) const { return {stages_, rows}; }

    /// How many cells it computes. A row that leaves the top during the pass costs nothing.
    [[nodiscard]] std::int64_t cells() const;

    /// Calls `kernel.run` for each step in turn.
    void run_step_by_step(Kernel& kernel) const;

private:
    /// Calls `visit(stage, heights)` with where this pass's rows are in each step that has any.
    template <class Visitor> void for_each_stage(Visitor visit) const;

    std::span<const Stage> stages_;
    Range rows_;
};

} // namespace ember
