// A vector source: compiled once for each instruction set. See cmake/VectorSource.cmake.

#include "vector_additions.hpp"

#include <xsimd/xsimd.hpp>

namespace ember::bench {

template <class Arch> std::uint32_t VectorAdditions<Arch>::run(std::uint32_t seed, int rounds) {
    using Vector = xsimd::batch<std::uint32_t, Arch>;
    Vector sums[additions_per_round]; // NOLINT(modernize-avoid-c-arrays): as in LaneSalts
    for (Vector& sum : sums) {
        sum = Vector(seed++);
    }
    // Each takes in its neighbour, which leaves the compiler no short cut.
    for (int round = 0; round < rounds; ++round) {
#pragma GCC unroll 12
        for (int index = 0; index < additions_per_round; ++index) {
            sums[index] += sums[(index + 1) % additions_per_round];
        }
    }
    return xsimd::reduce_add(sums[0]);
}

template <class Arch> std::uint32_t ChainedAdditions<Arch>::run(std::uint32_t seed, int rounds) {
    xsimd::batch<std::uint32_t, Arch> first(seed);
    xsimd::batch<std::uint32_t, Arch> second(seed + 1);
    for (int additions = 0; additions < rounds * additions_per_round; additions += 2) {
        first += second;
        second += first;
    }
    return xsimd::reduce_add(second);
}

template struct VectorAdditions<xsimd::EMBER_ARCH>;
template struct ChainedAdditions<xsimd::EMBER_ARCH>;

} // namespace ember::bench
