#pragma once

#include "scatter.hpp"

namespace ember::simd {

template <class Arch> void psx_row(const RowJob& job) {
    using Cells = Bytes<Arch>;
    Heat* const row = job.row;
    Heat* const seen = job.seen;
    const Heat* const below = job.below;

    // A cold cell puts out the one above it. A roll of 1 does just that, as the decay stops at 0.
    // So cold cells roll 1, and the second pass need not ask which cells are lit.
    const std::uint8_t* const rolls = store_draws<Arch>(job, [&](std::ptrdiff_t x, Cells random) {
        //     draw    0  1 2  3 4  5
        //     roll    0  1    2    3
        const Cells roll = xsimd::avgr(draws_from(random, 6), Cells(0));
        return xsimd::select(Cells::load_aligned(below + x) == Cells(0), Cells(1), roll);
    });

    Cells left = Cells::load_unaligned(below - 1);
    for (std::ptrdiff_t x = 0, width = job.width; x < width; x += Cells::size) {
        // In the order of the original's writes, so the last one wins.
        const Cells found = overwrite_where(rolls + x - 1, 0, left, Cells::load_aligned(row + x));
        Cells heat = overwrite_where(rolls + x, 1, decayed<Arch>(below + x, 1), found);
        heat = overwrite_where(rolls + x + 1, 2, Cells::load_unaligned(below + x + 1), heat);
        heat = overwrite_where(rolls + x + 2, 3, decayed<Arch>(below + x + 2, 1), heat);
        heat.store_aligned(row + x);

        // `seen` may be `below`, so the next vector's left neighbours are read first.
        left = Cells::load_unaligned(below + x + Cells::size - 1);
        found.store_aligned(seen + x);
    }
}

} // namespace ember::simd
