#pragma once

#include <cstdint>

namespace ember::bench {

inline constexpr int operations_per_round = 24;

/// Does that many vector additions and XORs in each round, and returns something that depends on
/// them all.
template <class Arch> struct IndependentOperations {
    static std::uint32_t run(std::uint32_t seed, int rounds);
};

/// The same, but each waits for the one before.
template <class Arch> struct ChainedOperations {
    static std::uint32_t run(std::uint32_t seed, int rounds);
};

} // namespace ember::bench
