#pragma once

#include "scatter.hpp"

namespace ember::simd {

template <class Arch> void love_row(const RowJob& job) {
    static_assert(love_rule.top_level <= heat_mask);
    using Cells = Bytes<Arch>;
    const std::uint8_t* const parcels = pack_parcels<Arch, 2>(job, decayed_by_draw<Arch>);

    receive_parcels<Arch>(job, [&](std::ptrdiff_t x, Cells cells) {
        cells = deliver<0>(parcels + x, cells);
        return deliver<1>(parcels + x - 1, cells);
    });
}

} // namespace ember::simd
