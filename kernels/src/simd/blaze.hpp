#pragma once

#include "generator.hpp"
#include "row_job.hpp"

namespace ember::simd {

template <class Arch> void copy_group(const Heat* from, Heat* to) {
    for (std::size_t x = 0; x < group_cells; x += Bytes<Arch>::size) {
        Bytes<Arch>::load_unaligned(from + x).store_unaligned(to + x);
    }
}

/// Copies the row to the scratch row, each block from its own shift. Every copy is a whole group
/// long, and the next one overwrites the excess.
template <class Arch> void shift_blocks(const RowJob& job) {
    const BlazeRow field = job.field;
    const Heat* const row = job.row;
    Heat* const shifted = job.scratch;
    const std::ptrdiff_t width = job.width;
    const Prefetcher<2> prefetch(job, 0);

    int block = 0;
    std::ptrdiff_t start = -field.block_offset;
    // Near a side a block may read across it, and then comes in pieces.
    const auto copy_wrapping_until = [&](std::ptrdiff_t end) {
        for (; start < end; ++block, start += field.block_width) {
            prefetch.at(start + field.block_offset);
            std::ptrdiff_t from = wrap(start + field.shift(block), job.width);
            for (std::ptrdiff_t copied = 0; copied < field.block_width; from = 0) {
                copy_group<Arch>(row + from, shifted + start + copied);
                copied += width - from;
            }
        }
    };

    copy_wrapping_until(field.longest_shift < width ? field.longest_shift : width);

    // Written early: the next pass loads it first, and would wait for every store before it.
    const int last_block = (job.width - 1 + field.block_offset) / field.block_width;
    shifted[-1] = row[wrap(width - 1 + field.shift(last_block), job.width)];

    const std::ptrdiff_t interior_end = width - field.longest_shift - field.block_width;
    for (; start < interior_end; ++block, start += field.block_width) {
        prefetch.at(start);
        copy_group<Arch>(row + start + field.shift(block), shifted + start);
    }
    copy_wrapping_until(width);
    shifted[width] = shifted[0];
}

template <class Arch> void blaze_row(const RowJob& job) {
    using Cells = Bytes<Arch>;
    shift_blocks<Arch>(job);

    Heat* const row = job.row;
    const Heat* const shifted = job.scratch;
    const std::uint8_t* const cooling_map = job.field.cooling_map;

    // The loss is (map + base + roll) / 64, but that sum outgrows a byte. The averaging instruction
    // keeps the ninth bit. It also adds 1, so 1 comes off the base, which is never 0.
    const int base = job.field.base_cooling - 1;
    const Cells base_whole(static_cast<std::uint8_t>(base / cooling_unit));
    const Cells base_fraction(static_cast<std::uint8_t>(base % cooling_unit));

    for_each_vector<Arch, byte_outcomes>(
        job, Prefetcher<2>(job, 1), [&](std::ptrdiff_t x, Cells draw) {
            //     draw   d d r r r r r r     dd: 01 is right, 10 is left;  rrrrrr: the roll
            const auto from_right = signed_greater(draw, Cells(0b0011'1111));
            const auto from_left = signed_greater(Cells(0b1100'0000), draw);
            Cells heat = Cells::load_aligned(shifted + x);
            heat = xsimd::select(from_right, Cells::load_unaligned(shifted + x + 1), heat);
            heat = xsimd::select(from_left, Cells::load_unaligned(shifted + x - 1), heat);

            const Cells roll = draw & Cells(cooling_unit - 1);
            const Cells map = Cells::load_unaligned(cooling_map + x);
            const Cells half_sum = xsimd::avgr(map, base_fraction + roll);
            const Cells loss = base_whole + shift_bytes_right<5>(half_sum);
            xsimd::ssub(heat, loss).store_aligned(row + x);
        });
}

} // namespace ember::simd
