#pragma once

#include "missing_operations.hpp"
#include "prefetcher.hpp"

#include <ember/kernels/xorshift.hpp>

#include <cstddef>

namespace ember::simd {

/// Takes two digits from each 16-bit fraction, as `FastDraws` does, and returns them as draws.
/// Dividing one byte nine ways would be off by up to 0.002; these are off by under 0.0001.
///
///     fraction * outcomes = | digit | what is left of the fraction |
template <int Outcomes, class Arch> Bytes<Arch> take_draws(BytePairs<Arch>& fractions) {
    if constexpr (Outcomes == byte_outcomes) {
        return xsimd::bitwise_cast<std::uint8_t>(fractions);
    } else {
        const BytePairs<Arch> base = hidden_factor<Arch>(Outcomes);
        const BytePairs<Arch> first = multiply_high(fractions, base);
        fractions *= base;
        const BytePairs<Arch> second = multiply_high(fractions, base);
        fractions *= base;
        return pack_by_eights(first, second);
    }
}

/// A word of state for each lane of a vector.
template <class Arch> auto lane_states(std::uint64_t row_key, const std::uint64_t* salts) {
    using Words = xsimd::batch<std::uint64_t, Arch>;
    const Words salted = Words(row_key) ^ Words::load_aligned(salts);
    return xsimd::bitwise_cast<std::uint64_t>(scramble(xsimd::bitwise_cast<std::uint32_t>(salted)));
}

/// The fast generator's lanes from `FirstLane` on: one vector of them here, and the rest nested.
/// GCC keeps named members in registers, but spills an array of vectors in every round.
template <class Arch, int Outcomes, int FirstLane = 0> class Generator {
public:
    explicit Generator(std::uint64_t row_key)
        : lanes_{.older = lane_states<Arch>(row_key, &lane_salts.older[FirstLane]),
                 .newer = lane_states<Arch>(row_key, &lane_salts.newer[FirstLane])},
          rest_(row_key) {}

    void next_round() {
        fractions_ = xsimd::bitwise_cast<std::uint16_t>(lanes_.next());
        rest_.next_round();
    }

    /// Calls `visit(x, draws)` for each vector of the group that starts at cell `group`.
    template <class Visitor> void deal(std::ptrdiff_t group, Visitor& visit) {
        constexpr std::ptrdiff_t offset = FirstLane * sizeof(std::uint64_t);
        visit(group + offset, take_draws<Outcomes>(fractions_));
        rest_.deal(group, visit);
    }

private:
    using Words = xsimd::batch<std::uint64_t, Arch>;

    Xorshift128Plus<Words> lanes_;
    BytePairs<Arch> fractions_{0};
    Generator<Arch, Outcomes, FirstLane + Words::size> rest_;
};

template <class Arch, int Outcomes> class Generator<Arch, Outcomes, generator_lanes> {
public:
    explicit Generator(std::uint64_t /*row_key*/) {}
    void next_round() {}
    template <class Visitor> void deal(std::ptrdiff_t /*group*/, Visitor& /*visit*/) {}
};

/// Calls `visit(x, draws)` for each vector of a row, from left to right and up to a whole group.
/// The draws go from 0 to `Outcomes - 1`. The generator's last round goes to `visit_side` instead.
template <class Arch, int Outcomes>
void for_each_vector(const RowJob& job, auto prefetch, auto visit, auto visit_side) {
    constexpr int groups = groups_per_round(Outcomes);
    const std::ptrdiff_t width = job.width;
    Generator<Arch, Outcomes> generator(job.key);

    std::ptrdiff_t x = 0;
    while (x + groups * group_cells < width) {
        generator.next_round();
        for (int group = 0; group < groups; ++group, x += group_cells) {
            prefetch.at(x);
            generator.deal(x, visit);
        }
    }
    generator.next_round();
    for (int group = 0; group < groups && x < width; ++group, x += group_cells) {
        prefetch.at(x);
        generator.deal(x, visit_side);
    }
}

template <class Arch, int Outcomes>
void for_each_vector(const RowJob& job, auto prefetch, auto visit) {
    for_each_vector<Arch, Outcomes>(job, prefetch, visit, visit);
}

} // namespace ember::simd
