#pragma once

#include "missing_operations.hpp"

#include <ember/kernels/xorshift.hpp>

#include <cstddef>

namespace ember::simd {

/// The fast generator's lanes from `FirstLane` on: one vector of them here, and the rest nested.
/// GCC keeps named members in registers, but spills an array of vectors in every round.
template <class Arch, int FirstLane = 0> class Generator {
public:
    [[gnu::always_inline]] explicit Generator(std::uint64_t row_key)
        : lanes_{.older = state_from(row_key, &lane_salts.older[FirstLane]),
                 .newer = state_from(row_key, &lane_salts.newer[FirstLane])},
          rest_(row_key) {}

    /// Calls `visit(x, random)` for each vector of the group that starts at cell `group`.
    template <class Visitor>
    [[gnu::always_inline]] void round(std::ptrdiff_t group, Visitor& visit) {
        constexpr std::ptrdiff_t offset = FirstLane * sizeof(std::uint64_t);
        visit(group + offset, xsimd::bitwise_cast<std::uint8_t>(lanes_.next()));
        rest_.round(group, visit);
    }

private:
    using Words = xsimd::batch<std::uint64_t, Arch>;

    static Words state_from(std::uint64_t row_key, const std::uint64_t* salts) {
        const Words salted = Words(row_key) ^ Words::load_aligned(salts);
        const auto halves = xsimd::bitwise_cast<std::uint32_t>(salted);
        return xsimd::bitwise_cast<std::uint64_t>(scramble(halves));
    }

    Xorshift128Plus<Words> lanes_;
    Generator<Arch, FirstLane + Words::size> rest_;
};

template <class Arch> class Generator<Arch, generator_lanes> {
public:
    explicit Generator(std::uint64_t /*row_key*/) {}
    template <class Visitor> void round(std::ptrdiff_t /*group*/, Visitor& /*visit*/) {}
};

/// Calls `visit(x, random)` for each vector of a row, from left to right and up to a whole group.
/// `random` has one uniform byte a cell.
template <class Arch, class Visitor>
[[gnu::always_inline]] inline void for_each_vector(int width, std::uint64_t row_key,
                                                   Visitor visit) {
    Generator<Arch> generator(row_key);
    for (std::ptrdiff_t group = 0; group < width; group += group_cells) {
        generator.round(group, visit);
    }
}

/// Turns random bytes into draws from 0 to `outcomes - 1`, as `FastDraws::split` does. Dividing one
/// byte nine ways would be off by up to 0.002; two digits from 16 bits are off by under 0.0001.
///
///     bits * outcomes = | first digit  | rest |
///     rest * outcomes = | second digit | ...  |
template <class Arch> Bytes<Arch> draws_from(Bytes<Arch> random, std::uint16_t outcomes) {
    const BytePairs<Arch> bits = xsimd::bitwise_cast<std::uint16_t>(random);
    const BytePairs<Arch> base(outcomes);
    const BytePairs<Arch> first = multiply_high(bits, base);
    const BytePairs<Arch> second = multiply_high(bits * base, base);
    return xsimd::bitwise_cast<std::uint8_t>((first << 8) | second);
}

} // namespace ember::simd
