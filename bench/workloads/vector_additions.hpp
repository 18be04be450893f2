#pragma once

#include <cstdint>

namespace ember::bench {

/// Enough to fill four pipes whose results take three cycles, and few enough for 16 registers.
inline constexpr int additions_per_round = 12;

/// Does that many vector additions in each round, and returns something that depends on them all.
template <class Arch> struct VectorAdditions {
    static std::uint32_t run(std::uint32_t seed, int rounds);
};

/// The same, but each addition waits for the one before.
template <class Arch> struct ChainedAdditions {
    static std::uint32_t run(std::uint32_t seed, int rounds);
};

} // namespace ember::bench
