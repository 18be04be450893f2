#pragma once

// What the scatter rules share. In their originals a cell's draw decides where its heat goes. Here
// each cell asks its neighbours' draws whether any of them sends heat its way. So a first pass
// stores the draws, and a second one reads them at several offsets.

#include "generator.hpp"
#include "row_job.hpp"

namespace ember::simd {

/// Repeats the cells of each side in the padding beyond the other: one left, and two right.
[[gnu::always_inline]] inline void wrap_sides(std::uint8_t* row, int width) {
    row[-1] = row[width - 1];
    row[width] = row[0];
    row[width + 1] = row[1];
}

/// Fills the scratch row with `draw(x, random)`, and wraps it and the row below.
template <class Arch, class MakeDraw>
[[gnu::always_inline]] inline const std::uint8_t* store_draws(const RowJob& job, MakeDraw draw) {
    std::uint8_t* const draws = job.scratch;
    const Heat* const next_row = job.next_row;
    for_each_vector<Arch>(job.width, job.key, [&](std::ptrdiff_t x, Bytes<Arch> random) {
        __builtin_prefetch(next_row + x);
        draw(x, random).store_aligned(draws + x);
    });
    wrap_sides(draws, job.width);
    wrap_sides(job.below, job.width);
    return draws;
}

/// `heat`, with `arriving` in the cells where the draw at `draws` is `wanted`.
template <class Arch>
Bytes<Arch> overwrite_where(const std::uint8_t* draws, std::uint8_t wanted, Bytes<Arch> arriving,
                            Bytes<Arch> heat) {
    return xsimd::select(Bytes<Arch>::load_unaligned(draws) == Bytes<Arch>(wanted), arriving, heat);
}

/// The cells at `cells`, less `decay`.
template <class Arch> Bytes<Arch> decayed(const Heat* cells, std::uint8_t decay) {
    return xsimd::ssub(Bytes<Arch>::load_unaligned(cells), Bytes<Arch>(decay));
}

} // namespace ember::simd
