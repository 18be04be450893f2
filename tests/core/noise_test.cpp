#include "support/cases.hpp"

#include <ember/core/noise.hpp>

#include <catch2/catch_test_macros.hpp>

#include <algorithm>
#include <cstdlib>
#include <set>
#include <vector>

namespace ember::test {
namespace {

std::vector<std::int16_t> copy_of(std::span<const std::int16_t> row) {
    return {row.begin(), row.end()};
}

} // namespace

TEST_CASE("noise stays in range and does not depend on the order of its rows", "[noise]") {
    Cases cases;
    for (int trial = 0; trial < 200; ++trial) {
        const NoiseShape shape{.wavelength = cases.size_up_to({300, 300}),
                               .octaves = cases.between(1, 8),
                               .persistence_percent = cases.between(30, 100),
                               .creased = trial % 2 == 0};
        const Noise::Sampling sampling{cases.length_up_to(500), cases.length_up_to(500),
                                       cases.length_up_to(64)};
        const std::uint64_t key = cases.seed();

        Noise wandering(shape, sampling, key);
        for (int visit = 0; visit < 5; ++visit) {
            const int y = cases.between(0, 1000);
            const auto row = copy_of(wandering.row(y));
            REQUIRE(row == copy_of(Noise(shape, sampling, key).row(y)));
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
    Noise noise({.wavelength = {wavelength, wavelength}}, {width, width, 1}, 7);

    std::set<std::vector<std::int16_t>> seen;
    auto previous = copy_of(noise.row(0));
    for (int y = 1; y < 2000; ++y) {
        const auto row = copy_of(noise.row(y));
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
