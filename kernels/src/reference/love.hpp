#pragma once

#include "wrapped.hpp"

#include <ember/core/grid.hpp>
#include <ember/kernels/draws.hpp>

#include <algorithm>

namespace ember::reference {

inline constexpr int love_outcomes = 2;

/// Each cell below moves its decay of 0 or 1 to the right as it rises. Of two that land on one
/// cell, the left one wins. A cell that none lands on keeps its heat.
inline void love_row(Wrapped<Heat> below, Wrapped<Draw> decay, std::span<Heat> row) {
    for (int x = 0; x < std::ssize(row); ++x) {
        int heat = row[x];
        if (decay[x - 1] == 1) {
            heat = below[x - 1] - 1;
        } else if (decay[x] == 0) {
            heat = below[x];
        }
        row[x] = static_cast<Heat>(std::max(heat, 0));
    }
}

} // namespace ember::reference
