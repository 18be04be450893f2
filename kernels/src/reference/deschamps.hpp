#pragma once

#include "wrapped.hpp"

#include <ember/core/grid.hpp>
#include <ember/kernels/draws.hpp>

#include <algorithm>

namespace ember::reference {

inline constexpr int deschamps_outcomes = 3;

/// Each cell below moves its decay of 0, 1 or 2 to the left as it rises. Of several that land on
/// one cell, the rightmost wins. A cell that none lands on keeps its heat.
inline void deschamps_row(Wrapped<Heat> below, Wrapped<Draw> decay, std::span<Heat> row) {
    for (int x = 0; x < std::ssize(row); ++x) {
        int heat = row[x];
        if (decay[x + 2] == 2) {
            heat = below[x + 2] - 2;
        } else if (decay[x + 1] == 1) {
            heat = below[x + 1] - 1;
        } else if (decay[x] == 0) {
            heat = below[x];
        }
        row[x] = static_cast<Heat>(std::max(heat, 0));
    }
}

} // namespace ember::reference
