#pragma once

#include "generator.hpp"
#include "row_job.hpp"

namespace ember::simd {

template <class Arch> void rise_row(const RowJob& job) {
    using Cells = Bytes<Arch>;
    Heat* const row = job.row;

    // Repeating the side cells in the padding does the clamping.
    row[-1] = row[0];
    row[job.width] = row[job.width - 1];

    Cells left = Cells::load_unaligned(row - 1);
    for_each_vector<Arch>(job.width, job.key, [&](std::ptrdiff_t x, Cells random) {
        const Cells centre = Cells::load_aligned(row + x);
        const Cells right = Cells::load_unaligned(row + x + 1);

        // The decay is draw % 3. Adding 3 or 6 to the neighbour and subtracting the whole draw
        // comes to the same, with no division.
        //
        //     draw    0 1 2    3 4 5     6 7 8
        //     from    left     centre    right
        const Cells draw = draws_from(random, 9);
        Cells heat = xsimd::select(signed_greater(draw, Cells(2)), centre + Cells(3), left);
        heat = xsimd::select(signed_greater(draw, Cells(5)), right + Cells(6), heat);

        // The next vector's left neighbours begin with a cell that the store overwrites.
        left = Cells::load_unaligned(row + x + Cells::size - 1);
        xsimd::ssub(heat, draw).store_aligned(row + x);
    });
}

} // namespace ember::simd
