#pragma once

#include "support/cases.hpp"

#include <ember/core/simulation.hpp>
#include <ember/verify/exact.hpp>

#include <cstdint>
#include <string>
#include <vector>

namespace ember::test {

[[nodiscard]] std::vector<KernelEntry> kernels_for(const Rule& rule);

/// Steps with the default kernel.
void advance(Simulation& fire, int steps);

/// A fire that has had time to fill its grid.
[[nodiscard]] Simulation developed_fire(const FireOptions& options);

/// Every cell, with the top row first.
[[nodiscard]] std::string cells_of(const Grid& grid);

[[nodiscard]] double mean_heat(const Grid& grid, int height);

} // namespace ember::test
