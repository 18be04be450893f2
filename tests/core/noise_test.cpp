#include "support/cases.hpp"

#include <ember/core/noise.hpp>

#include <catch2/catch_test_macros.hpp>

#include <algorithm>
#include <cstdlib>
#include <set>
#include <vector>

namespace ember::test {
namespace {

using Samples = std::vector<std::int16_t>;

Samples ready_row(const Noise& noise, int y) {
    Samples row;
    noise.visit_row(y, [&](int x, std::span<const std::int16_t> piece) {
        REQUIRE(x == std::ssize(row));
        row.insert(row.end(), piece.begin(), piece.end());
    });
    return row;
}

Samples row_of(Noise& noise, int y) {
    noise.prepare(y, y);
    return ready_row(noise, y);
}

} // namespace

TEST_CASE("noise stays in range and is the same in any order and instruction set", "[noise]") {
    Cases cases;
    for (int trial = 0; trial < 200; ++trial) {
        const NoiseShape shape{.wavelength = cases.size_up_to({300, 300}),
                               .octaves = cases.between(1, 8),
                               .persistence_percent = cases.between(30, 100),
                               .creased = trial % 2 == 0};
        const Noise::Sampling sampling{cases.length_up_to(500), cases.length_up_to(9000),
                                       cases.length_up_to(64), cases.length_up_to(40)};
        const std::uint64_t key = cases.seed();

        Noise wandering(shape, sampling, key, best_isa());
        for (const Isa isa : available_isas()) {
            const int lowest = cases.between(0, 1000);
            const int highest = lowest + sampling.rows_at_once - 1;
            wandering.prepare(lowest, highest);
            const int y = cases.between(lowest, highest);
            const Samples row = ready_row(wandering, y);

            Noise fresh(shape, sampling, key, isa);
            REQUIRE(row == row_of(fresh, y));
            REQUIRE(std::ranges::min(row) >= (shape.creased ? 0 : -Noise::full_scale));
            REQUIRE(std::ranges::max(row) <= Noise::full_scale);
        }
    }
}

TEST_CASE("noise is smooth, also from the last column to the first, and never repeats", "[noise]") {
    constexpr int width = 1003;
    constexpr int wavelength = 100;
    // The steepest slope is from one extreme to the other in a wavelength. Half more is rounding.
    constexpr int largest_step = 3 * Noise::full_scale / wavelength;
    Noise noise({.wavelength = {wavelength, wavelength}}, {width, width, 1}, 7, best_isa());

    std::set<std::vector<std::int16_t>> seen;
    auto previous = row_of(noise, 0);
    for (int y = 1; y < 2000; ++y) {
        const auto row = row_of(noise, y);
        int steepest = 0;
        for (int x = 0; x < width; ++x) {
            steepest = std::max({steepest, std::abs(row[x] - row[(x + 1) % width]),
                                 std::abs(row[x] - previous[x])});
        }
        REQUIRE(steepest <= largest_step);
        REQUIRE(seen.insert(row).second);
        previous = row;
    }
}

} // namespace ember::test
