#pragma once

#include "fire.hpp"

#include <ember/kernels/registry.hpp>

#include <span>
#include <string_view>

namespace ember::ladder {

using MakeFire = std::unique_ptr<Fire> (*)(Size, Isa);

/// One change to `rise`. docs/case-study/ explains each.
struct Rung {
    /// A number, or a letter for an idea that lost.
    std::string_view id;
    std::string_view summary;
    /// The rung that it changes. Empty for the first.
    std::string_view builds_on;
    /// What `verify` checks.
    KernelEntry kernel;
    /// Null for the top rungs, which time the kernel itself in a `Simulation`.
    MakeFire make_fire = nullptr;
    int steps_at_once = 1;
    /// Whether `verify` is meant to reject it.
    bool is_wrong = false;
    /// Why it cannot apply on this machine, if so.
    std::string_view obstacle{};
};

/// From the bottom up, and then the ideas that lost.
[[nodiscard]] std::span<const Rung> rungs();

/// The top rungs.
[[nodiscard]] Rung prefetching_rung();
[[nodiscard]] Rung row_bands_rung();
[[nodiscard]] Rung passes_rung();

} // namespace ember::ladder
