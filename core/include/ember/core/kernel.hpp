#pragma once

#include <ember/core/grid.hpp>
#include <ember/core/rule.hpp>

#include <cstdint>
#include <span>

namespace ember {

class BlazeField;
class Pass;

/// One step's work: to replace each row in `rows` with what the rule makes of it. Under a lifted
/// sweep the grid has been lifted, so each of them holds the row that was underneath it.
struct Step {
    const Rule& rule;
    GridView grid;
    Range rows;
    /// What the lowest of the rows finds underneath it, unless the sweep is lifted. It is padded
    /// like a row of the grid.
    std::span<Heat> underneath;
    /// The rows from this height up were cold before the step.
    int cold_from;
    /// Counted from 1.
    std::int64_t number;
    /// A hash of the seed and the step's number, from which the step's draws derive.
    std::uint64_t key;
    /// The probability that a row finds the one underneath moved by a cell; negative to the left.
    /// It is 0 under `blaze`, whose wind is in its field.
    double wind;
    /// Steers `blaze`. Null under other rules.
    const BlazeField* field;

    /// Whether an upward sweep may stop at `height`, because the rest would stay cold.
    [[nodiscard]] bool is_out_of_heat(int height, std::span<const Heat> below) const {
        return rule.sweep == Sweep::upward && height >= cold_from && is_cold(below);
    }
};

/// What a kernel did of a step.
struct RowsDone {
    /// The rows below this height were computed.
    int end = 0;
    int bands = 1;
};

/// A way to compute steps. It holds no part of the fire, so a simulation may change kernels
/// between steps.
class Kernel {
public:
    Kernel() = default;
    Kernel(const Kernel&) = delete;
    Kernel& operator=(const Kernel&) = delete;
    virtual ~Kernel() = default;

    virtual RowsDone run(const Step& step) = 0;

    /// Every step of a lifted sweep comes this way. A kernel whose draws do not depend on the order
    /// of the rows can split the pass into parts. Returns how many bands it ran in.
    virtual int run_pass(const Pass& pass);
};

} // namespace ember
