#pragma once

#include "support/cases.hpp"

#include <ember/core/simulation.hpp>

#include <cstdint>
#include <string>

namespace ember::test {

/// Gives every cell above the source a random heat.
void light_randomly(Simulation& fire, std::uint64_t seed);

/// Steps with the default kernel.
void advance(Simulation& fire, int steps);

/// A fire that has had time to fill its grid.
[[nodiscard]] Simulation developed_fire(const FireOptions& options);

/// Every cell, with the top row first.
[[nodiscard]] std::string cells_of(const Grid& grid);

/// Describes the lowest cell that differs, and is empty if none does.
[[nodiscard]] std::string first_difference(const Grid& left, const Grid& right);

[[nodiscard]] double mean_heat(const Grid& grid, int height);

} // namespace ember::test
