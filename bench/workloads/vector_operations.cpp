// A vector source: compiled once for each instruction set. See cmake/VectorSource.cmake.

#include "vector_operations.hpp"

#include <xsimd/xsimd.hpp>

namespace ember::bench {

namespace {

/// Each chain adds and XORs in turn, which leaves the compiler no short cut.
template <class Arch, int Chains> std::uint32_t run_chains(std::uint32_t seed, int rounds) {
    using Vector = xsimd::batch<std::uint32_t, Arch>;
    const Vector addend(seed | 1);
    const Vector mask(seed * 7);
    Vector chains[Chains]; // NOLINT(modernize-avoid-c-arrays): as in LaneSalts
    for (Vector& chain : chains) {
        chain = Vector(seed++);
    }
    for (int left = rounds * operations_per_round; left > 0; left -= 2 * Chains) {
#pragma GCC unroll 12
        for (Vector& chain : chains) {
            chain = (chain + addend) ^ mask;
        }
    }
    Vector total(0);
    for (const Vector& chain : chains) {
        total += chain;
    }
    return xsimd::reduce_add(total);
}

} // namespace

/// Twelve chains fill four pipes whose results take three cycles, and fit in 16 registers.
template <class Arch>
std::uint32_t IndependentOperations<Arch>::run(std::uint32_t seed, int rounds) {
    return run_chains<Arch, 12>(seed, rounds);
}

template <class Arch> std::uint32_t ChainedOperations<Arch>::run(std::uint32_t seed, int rounds) {
    return run_chains<Arch, 1>(seed, rounds);
}

template struct IndependentOperations<xsimd::EMBER_ARCH>;
template struct ChainedOperations<xsimd::EMBER_ARCH>;

} // namespace ember::bench
