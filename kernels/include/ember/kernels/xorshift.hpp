#pragma once

// The fast generator: eight xorshift128+ streams side by side, whatever the vector width, so one
// round gives a byte to each cell of a group. Each row of each step starts the streams afresh
// from its own key. Rows can therefore be computed in any order, on any thread, or not at all.
//
// The templates take plain integers and xsimd batches alike.

#include <ember/core/arithmetic.hpp>
#include <ember/core/grid.hpp>

#include <cstdint>

namespace ember {

inline constexpr int generator_lanes = group_cells / sizeof(std::uint64_t);

/// xorshift128+ (Vigna, 2017), with the shifts 23, 18 and 5.
template <class Word> struct Xorshift128Plus {
    Word older;
    Word newer;

    Word next() {
        const Word result = older + newer;
        const Word mixed = older ^ (older << 23);
        older = newer;
        newer = mixed ^ (mixed >> 18) ^ newer ^ (newer >> 5);
        return result;
    }
};

/// A word of state is the row's key XOR one of these salts, with each half then scrambled.
/// Halves, because only AVX-512 multiplies 64-bit lanes. A lane's two salts differ, so its state
/// is never all zero.
struct alignas(group_cells) LaneSalts {
    // NOLINTBEGIN(modernize-avoid-c-arrays): std::array's functions must stay out of vector sources
    std::uint64_t older[generator_lanes];
    std::uint64_t newer[generator_lanes];
    // NOLINTEND(modernize-avoid-c-arrays)
};

inline constexpr LaneSalts lane_salts = [] {
    LaneSalts salts{};
    for (int lane = 0; lane < generator_lanes; ++lane) {
        salts.older[lane] = derive_key(1, lane);
        salts.newer[lane] = derive_key(2, lane);
    }
    return salts;
}();

/// A bijection on 32 bits in which each input bit affects every output bit: MurmurHash3's
/// finaliser.
template <class Half> Half scramble(Half bits) {
    bits = (bits ^ (bits >> 16)) * Half(0x85EBCA6BU);
    bits = (bits ^ (bits >> 13)) * Half(0xC2B2AE35U);
    return bits ^ (bits >> 16);
}

} // namespace ember
