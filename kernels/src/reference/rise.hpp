#pragma once

#include <ember/core/grid.hpp>
#include <ember/kernels/draws.hpp>

#include <algorithm>
#include <span>

namespace ember::reference {

/// Three drifts times three decays.
inline constexpr int rise_outcomes = 9;

/// Each cell takes the heat of one of the three cells below it, less 0, 1 or 2. `ember` is the
/// same, and differs only in which step `below` is from.
inline void rise_row(std::span<const Heat> below, std::span<const Draw> draws,
                     std::span<Heat> row) {
    const int width = static_cast<int>(row.size());
    for (int x = 0; x < width; ++x) {
        const int drift = draws[x] / 3 - 1;
        const int decay = draws[x] % 3;
        const int from = std::clamp(x + drift, 0, width - 1);
        row[x] = static_cast<Heat>(std::max(below[from] - decay, 0));
    }
}

} // namespace ember::reference
