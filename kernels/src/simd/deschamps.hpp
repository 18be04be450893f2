#pragma once

#include "scatter.hpp"

namespace ember::simd {

template <class Arch> void deschamps_row(const RowJob& job) {
    static_assert(deschamps_rule.top_level <= heat_mask);
    using Cells = Bytes<Arch>;
    const std::uint8_t* const parcels = pack_parcels<Arch, 3>(job, decayed_by_draw<Arch>);

    receive_parcels<Arch>(job, [&](std::ptrdiff_t x, Cells cells) {
        cells = deliver<0>(parcels + x, cells);
        cells = deliver<1>(parcels + x + 1, cells);
        return deliver<2>(parcels + x + 2, cells);
    });
}

} // namespace ember::simd
