#pragma once

// The fast generator: eight xorshift128+ streams side by side, whatever the vector width, so one
// round gives a byte for each cell of a group. Each row of each step starts the streams
// afresh from its own key. Rows can therefore be computed in any order, on any thread, or not at
// all.
//
// The templates take plain integers and xsimd batches alike.

#include <ember/core/arithmetic.hpp>
#include <ember/core/grid.hpp>

#include <cstdint>

namespace ember {

inline constexpr int generator_lanes = group_cells / sizeof(std::uint64_t);

/// With this many outcomes, the draws are the generator's bytes.
inline constexpr int byte_outcomes = 256;

/// With fewer, they are the digits, in base `outcomes`, of 16 bits read as a fraction. A group
/// takes two digits from each. Up to base 9 there are four good ones, so a round serves a second
/// group.
constexpr int groups_per_round(int outcomes) {
    return outcomes <= 9 ? 2 : 1;
}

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

/// A bijection on 32 bits: MurmurHash3's finaliser without its first shift, which would only turn
/// one random key and salt into another.
template <class Half> Half scramble(Half bits) {
    bits = bits * Half(0x85EBCA6BU);
    bits = (bits ^ (bits >> 13)) * Half(0xC2B2AE35U);
    return bits ^ (bits >> 16);
}

} // namespace ember
