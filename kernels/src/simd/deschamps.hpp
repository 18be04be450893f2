#pragma once

#include "scatter.hpp"

namespace ember::simd {

template <class Arch> void deschamps_row(const RowJob& job) {
    using Cells = Bytes<Arch>;
    const std::uint8_t* const decays =
        store_draws<Arch>(job, [](std::ptrdiff_t, Cells random) { return draws_from(random, 3); });

    Heat* const row = job.row;
    const Heat* const below = job.below;
    for (std::ptrdiff_t x = 0, width = job.width; x < width; x += Cells::size) {
        // In the order of the original's writes, so the last one wins.
        Cells heat = Cells::load_aligned(row + x);
        heat = overwrite_where(decays + x, 0, Cells::load_aligned(below + x), heat);
        heat = overwrite_where(decays + x + 1, 1, decayed<Arch>(below + x + 1, 1), heat);
        heat = overwrite_where(decays + x + 2, 2, decayed<Arch>(below + x + 2, 2), heat);
        heat.store_aligned(row + x);
    }
}

} // namespace ember::simd
