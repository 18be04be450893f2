#pragma once

#include <ember/core/simulation.hpp>
#include <ember/kernels/registry.hpp>

#include <cstdint>
#include <string>
#include <vector>

namespace ember {

struct ExactCheck {
    std::int64_t cells = 0;
    /// The most bands that a step ran in.
    int most_bands = 0;
    /// Describes the first cell that differs, and is empty if none does.
    std::string difference;
};

/// Gives every cell above the source a random heat.
void light_randomly(Simulation& fire, std::uint64_t seed);

/// Describes the lowest cell that differs, and is empty if none does.
[[nodiscard]] std::string first_difference(const Grid& left, const Grid& right);

/// Steps a randomly lit grid with `kernel`, and with the reference fed the fast generator's draws.
/// `kernel` takes each stride's steps at once, and the grids are compared after each.
[[nodiscard]] ExactCheck compare_with_reference(Kernel& kernel, const FireOptions& options,
                                                const std::vector<int>& strides);

/// Does so at every width up to 200 and on one large grid, with and without wind, in bands of 1, 2
/// and 7 rows, singly and in passes, and on every instruction set that this CPU has.
[[nodiscard]] ExactCheck check_exactly(const KernelEntry& entry, const Rule& rule,
                                       std::uint64_t seed);

} // namespace ember
