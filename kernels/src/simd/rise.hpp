#pragma once

#include "generator.hpp"
#include "row_job.hpp"

namespace ember::simd {

/// Serves `ember` too.
template <class Arch> void rise_row(const RowJob& job) {
    using Cells = Bytes<Arch>;
    Heat* const row = job.row;
    Heat* const below = job.below;

    // Repeating the side cells in the padding does the clamping.
    below[-1] = below[0];
    below[job.width] = below[job.width - 1];

    Cells left = Cells::load_unaligned(below - 1);
    for_each_vector<Arch>(job.width, job.key, [&](std::ptrdiff_t x, Cells random) {
        const Cells centre = Cells::load_aligned(below + x);
        const Cells right = Cells::load_unaligned(below + x + 1);

        // The decay is draw % 3. Adding 3 or 6 to the neighbour and subtracting the whole draw
        // comes to the same, with no division.
        //
        //     draw    0 1 2    3 4 5     6 7 8
        //     from    left     centre    right
        const Cells draw = draws_from(random, 9);
        Cells heat = xsimd::select(signed_greater(draw, Cells(2)), centre + Cells(3), left);
        heat = xsimd::select(signed_greater(draw, Cells(5)), right + Cells(6), heat);

        // `row` may be `below`, so the next vector's left neighbours are read first.
        left = Cells::load_unaligned(below + x + Cells::size - 1);
        xsimd::ssub(heat, draw).store_aligned(row + x);
    });
}

} // namespace ember::simd
