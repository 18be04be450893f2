#pragma once

#include "wrapped.hpp"

#include <ember/core/grid.hpp>
#include <ember/kernels/draws.hpp>

#include <array>

namespace ember::reference {

/// The original rounds 3 * random(), so 0 and 3 are half as likely as 1 and 2.
inline constexpr std::array psx_rolls{0, 1, 1, 2, 2, 3};
inline constexpr int psx_outcomes = psx_rolls.size();

/// A lit cell below moves 1 - roll to the right as it rises, and loses 1 on an odd roll. A cold one
/// puts out the cell above it. Of several that land on one cell, the rightmost wins.
///
/// The original goes column by column. So it passes a cell upward when only the column to its left
/// has written to it. That value is `seen`, and is the next row's `below`.
inline void psx_row(Wrapped<Heat> below, Wrapped<Draw> draws, std::span<Heat> row,
                    std::span<Heat> seen) {
    const auto rolls = [&](int x, int roll) { return below[x] > 0 && psx_rolls[draws[x]] == roll; };
    for (int x = 0; x < std::ssize(row); ++x) {
        seen[x] = rolls(x - 1, 0) ? static_cast<Heat>(below[x - 1]) : row[x];

        int heat = seen[x];
        if (rolls(x + 2, 3)) {
            heat = below[x + 2] - 1;
        } else if (rolls(x + 1, 2)) {
            heat = below[x + 1];
        } else if (below[x] == 0) {
            heat = 0;
        } else if (rolls(x, 1)) {
            heat = below[x] - 1;
        }
        row[x] = static_cast<Heat>(heat);
    }
}

} // namespace ember::reference
