#pragma once

#include <ember/core/arithmetic.hpp>
#include <ember/core/blaze_field.hpp>
#include <ember/kernels/draws.hpp>

#include <algorithm>
#include <array>
#include <span>

namespace ember::reference {

/// No drift is twice as likely as either direction.
inline constexpr std::array blaze_drifts{0, 1, -1, 0};

/// Four drifts times 64 rolls against the fraction of the cooling.
inline constexpr int blaze_outcomes = blaze_drifts.size() * cooling_unit;

/// Each cell takes heat from a cell below it, and cools. The field shifts the cell it takes from
/// and sets the cooling. Chance adds a drift and rounds the cooling to whole levels.
inline void blaze_row(const BlazeRow& field, std::span<const Heat> below,
                      std::span<const Draw> draws, std::span<Heat> row) {
    const int width = static_cast<int>(row.size());
    for (int x = 0; x < width; ++x) {
        const int drifted = wrap(x + blaze_drifts[draws[x] / cooling_unit], width);
        const int block = (drifted + field.block_offset) / field.block_width;
        const int from = wrap(drifted + field.shift(block), width);

        const int cooling = field.cooling_map[x] + field.base_cooling;
        const int whole = cooling / cooling_unit;
        const int fraction = cooling % cooling_unit;
        const int roll = draws[x] % cooling_unit;
        const int loss = roll + fraction >= cooling_unit ? whole + 1 : whole;

        row[x] = static_cast<Heat>(std::max(below[from] - loss, 0));
    }
}

} // namespace ember::reference
