#pragma once

// What the hand-vectorised rungs share.

#include "row_functions.hpp"
#include "simd/rise.hpp"

namespace ember::ladder {

using simd::BytePairs;
using simd::Bytes;

/// One xorshift128+ stream in each 64-bit lane of a vector.
template <class Arch> class VectorRandom {
public:
    using Words = xsimd::batch<std::uint64_t, Arch>;

    explicit VectorRandom(std::uint64_t key)
        : lanes_{.older = simd::lane_states<Arch>(key, lane_salts.older),
                 .newer = simd::lane_states<Arch>(key, lane_salts.newer)} {}

    Words next_words() { return lanes_.next(); }
    BytePairs<Arch> next_fractions() { return xsimd::bitwise_cast<std::uint16_t>(next_words()); }

private:
    Xorshift128Plus<Words> lanes_;
};

/// The rule for one vector of cells, given draws from 0 to 8.
template <class Arch> Bytes<Arch> risen(const Heat* below, Bytes<Arch> draws) {
    using Cells = Bytes<Arch>;
    return simd::rise_cells(Cells::load_unaligned(below - 1), Cells::load_aligned(below),
                            Cells::load_unaligned(below + 1), draws);
}

} // namespace ember::ladder
