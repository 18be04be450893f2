#pragma once

#include "scatter.hpp"

namespace ember::simd {

template <class Arch> void psx_row(const RowJob& job) {
    static_assert(psx_rule.top_level <= heat_mask);
    using Cells = Bytes<Arch>;
    const std::uint8_t* const parcels = pack_parcels<Arch, 6>(job, [](Cells below, Cells draw) {
        // A cold cell puts out the one above it. A roll of 1 does just that, as the decay stops at
        // 0. So cold cells roll 1.
        //
        //     draw    0  1 2  3 4  5
        //     roll    0  1    2    3
        const Cells roll = xsimd::select(below == Cells(0), Cells(1), xsimd::avgr(draw, Cells(0)));
        return parcel_of(roll, xsimd::ssub(below, roll & Cells(1)));
    });

    Heat* const seen = job.seen;
    receive_parcels<Arch>(job, [&](std::ptrdiff_t x, Cells cells) {
        cells = deliver<0>(parcels + x - 1, cells);
        unpacked(cells).store_aligned(seen + x);
        cells = deliver<1>(parcels + x, cells);
        cells = deliver<2>(parcels + x + 1, cells);
        return deliver<3>(parcels + x + 2, cells);
    });
}

} // namespace ember::simd
