#pragma once

#include <ember/core/blaze_field.hpp>
#include <ember/core/rule.hpp>

#include <cstddef>
#include <cstdint>

namespace ember::simd {

/// One row to update in place. Plain data, since it crosses into the vector sources.
struct RowJob {
    int width;
    Heat* row;
    /// What the rule calls `below`: `row` itself after a lift.
    const Heat* below;
    /// How many bytes from `row` the cells to prefetch begin.
    std::ptrdiff_t lookahead;
    /// Aligned and padded like a row, with a further group after it.
    Heat* scratch;
    /// Where `psx` leaves the next row's `below`. Null under other rules.
    Heat* seen;
    std::uint64_t key;
    BlazeRow field;
};

} // namespace ember::simd
