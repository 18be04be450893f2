#pragma once

#include "generator.hpp"
#include "row_job.hpp"

namespace ember::simd {

/// The decay is draw % 3. Adding 3 or 6 to the neighbour and subtracting the whole draw comes to
/// the same, with no division.
///
///     draw    0 1 2    3 4 5     6 7 8
///     from    left     centre    right
template <class Arch>
Bytes<Arch> rise_cells(Bytes<Arch> left, Bytes<Arch> centre, Bytes<Arch> right, Bytes<Arch> draw) {
    using Cells = Bytes<Arch>;
    Cells heat = xsimd::select(signed_greater(draw, Cells(2)), centre + Cells(3), left);
    heat = xsimd::select(signed_greater(draw, Cells(5)), right + Cells(6), heat);
    return xsimd::ssub(heat, draw);
}

/// Serves `ember` too.
template <class Arch> void rise_row(const RowJob& job) {
    using Cells = Bytes<Arch>;
    Heat* const row = job.row;
    const Heat* const below = job.below;

    // A side cell is its own outer neighbour. Storing a copy of it in the padding would be shorter,
    // but a wide load waits for such a byte to reach the cache, and narrow rows lose a fifth.
    const Cells lanes = xsimd::make_iota_batch_constant<std::uint8_t, Arch>();
    const auto neighbours = [&](std::ptrdiff_t x, int direction, std::ptrdiff_t side) {
        // `x` is within a round of the side, so the distance cannot wrap onto another lane.
        static_assert(groups_per_round(9) * group_cells + Cells::size <= 256);
        const auto is_side = lanes == Cells(static_cast<std::uint8_t>(side - x));
        return xsimd::select(is_side, Cells::load_aligned(below + x),
                             Cells::load_unaligned(below + x + direction));
    };

    Cells left = neighbours(0, -1, 0);
    const auto update = [&](std::ptrdiff_t x, Cells draw, Cells right) {
        const Cells heat = rise_cells(left, Cells::load_aligned(below + x), right, draw);
        // `row` may be `below`, so the next vector's left neighbours are read first.
        left = Cells::load_unaligned(below + x + Cells::size - 1);
        heat.store_aligned(row + x);
    };
    for_each_vector<Arch, 9>(
        job, Prefetcher<1>(job),
        [&](std::ptrdiff_t x, Cells draw) {
            update(x, draw, Cells::load_unaligned(below + x + 1));
        },
        [&](std::ptrdiff_t x, Cells draw) { update(x, draw, neighbours(x, 1, job.width - 1)); });
}

} // namespace ember::simd
