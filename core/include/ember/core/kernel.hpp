#pragma once

#include <ember/core/grid.hpp>
#include <ember/core/rule.hpp>

#include <cstdint>

namespace ember {

class BlazeField;

/// One step's work. The grid has been lifted, so each row in `rows` holds the row that was
/// underneath it. A kernel replaces that with what the rule makes of it.
struct Step {
    const Rule& rule;
    Grid& grid;
    RowRange rows;
    /// A hash of the seed and the step's number, from which the step's draws derive.
    std::uint64_t key;
    /// Steers `blaze`. Null under other rules.
    const BlazeField* field;
};

/// A way to compute steps. It holds no part of the fire, so a simulation may change kernels
/// between steps.
class Kernel {
public:
    Kernel() = default;
    Kernel(const Kernel&) = delete;
    Kernel& operator=(const Kernel&) = delete;
    virtual ~Kernel() = default;

    /// Returns the number of bands that the rows were computed in.
    virtual int run(const Step& step) = 0;
};

} // namespace ember
