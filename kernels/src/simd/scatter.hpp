#pragma once

// What the scatter rules share. In their originals a cell's draw decides where its heat goes. Here
// a first pass packs each cell below into a parcel, and in a second each cell looks for the
// neighbouring parcels that are addressed to it. It takes them in the order of the
// original's writes, so the last one wins. These rules' heat fits in six bits.
//
//     parcel   a a h h h h h h     aa: the address;  hhhhhh: the heat on arrival

#include "generator.hpp"

namespace ember::simd {

inline constexpr int heat_bits = 6;
inline constexpr std::uint8_t heat_mask = (1 << heat_bits) - 1;

template <class Arch> Bytes<Arch> parcel_of(Bytes<Arch> address, Bytes<Arch> heat) {
    // No address has bits to spill into the next byte.
    const BytePairs<Arch> shifted = xsimd::bitwise_cast<std::uint16_t>(address) << heat_bits;
    return xsimd::bitwise_cast<std::uint8_t>(shifted) | heat;
}

/// Fills the scratch row with `pack(below, draws)`. The sides wrap: one cell left, and two right.
template <class Arch, int Outcomes, class Pack>
const std::uint8_t* pack_parcels(const RowJob& job, Pack pack) {
    std::uint8_t* const parcels = job.scratch;
    const Heat* const below = job.below;
    for_each_vector<Arch, Outcomes>(
        job, Prefetcher<2>(job, 0), [&](std::ptrdiff_t x, Bytes<Arch> draws) {
            pack(Bytes<Arch>::load_aligned(below + x), draws).store_aligned(parcels + x);
        });
    parcels[-1] = parcels[job.width - 1];
    parcels[job.width] = parcels[0];
    parcels[job.width + 1] = parcels[1];
    return parcels;
}

/// Packs for the rules whose draw is both the address and the decay.
template <class Arch> Bytes<Arch> decayed_by_draw(Bytes<Arch> below, Bytes<Arch> decay) {
    return parcel_of(decay, xsimd::ssub(below, decay));
}

/// `cells`, with the parcels that bear this address in their place. Each address is one end of the
/// signed or the unsigned bytes, so one comparison finds it.
template <int Address, class Arch>
Bytes<Arch> deliver(const std::uint8_t* parcels, Bytes<Arch> cells) {
    using Cells = Bytes<Arch>;
    const Cells parcel = Cells::load_unaligned(parcels);
    if constexpr (Address == 0) {
        return xsimd::select(parcel < Cells(0b0100'0000), parcel, cells);
    } else if constexpr (Address == 1) {
        return xsimd::select(signed_greater(parcel, Cells(0b0011'1111)), parcel, cells);
    } else if constexpr (Address == 2) {
        return xsimd::select(signed_greater(Cells(0b1100'0000), parcel), parcel, cells);
    } else {
        return xsimd::select(parcel > Cells(0b1011'1111), parcel, cells);
    }
}

template <class Arch> Bytes<Arch> unpacked(Bytes<Arch> cells) {
    return cells & Bytes<Arch>(heat_mask);
}

/// Replaces each vector of the row with `receive(x, cells)`, unpacked.
template <class Arch, class Receive> void receive_parcels(const RowJob& job, Receive receive) {
    using Cells = Bytes<Arch>;
    Heat* const row = job.row;
    const Prefetcher<2> prefetch(job, 1);
    for (std::ptrdiff_t group = 0, width = job.width; group < width; group += group_cells) {
        prefetch.at(group);
        for (std::ptrdiff_t lane = 0; lane < group_cells; lane += Cells::size) {
            const std::ptrdiff_t x = group + lane;
            unpacked(receive(x, Cells::load_aligned(row + x))).store_aligned(row + x);
        }
    }
}

} // namespace ember::simd
