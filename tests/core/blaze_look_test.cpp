// The faults in the look of `blaze` that can be measured.

#include "support/fires.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

namespace ember::test {
namespace {

/// How far the largest value lies above the mean, as a ratio.
double peak_over_mean(const std::vector<double>& values) {
    const double total = std::accumulate(values.begin(), values.end(), 0.0);
    return std::ranges::max(values) * static_cast<double>(values.size()) / total;
}

} // namespace

TEST_CASE("blaze has a hot base, separate tongues and a black top at every size", "[blaze]") {
    const Size size = GENERATE(Size{160, 96}, Size{1200, 720}, Size{5000, 150}, Size{300, 2000});
    CAPTURE(size);
    Simulation fire = developed_fire({.size = size, .seed = 5});

    int frames_with_tongues = 0;
    for (int frame = 0; frame < 20; ++frame) {
        advance(fire, 11);
        REQUIRE(mean_heat(fire.grid(), size.height / 50) > 200);
        REQUIRE(mean_heat(fire.grid(), size.height - 1) == 0);
        const auto [coldest, hottest] = std::ranges::minmax(fire.grid().row(size.height * 6 / 10));
        frames_with_tongues += coldest == 0 && hottest > 40 ? 1 : 0;
    }
    CHECK(frames_with_tongues >= 15);
}

TEST_CASE("heat crosses any grid in two seconds", "[blaze]") {
    const int height = GENERATE(2, 50, 119, 121, 9216, max_side);
    const BlazeField field({8, height}, 1, best_isa());
    int rows = 0;
    for (int step = 1; step <= 120; ++step) {
        rows += field.rise_in(step);
    }
    CHECK(rows == height);
}

TEST_CASE("no column of blaze is a seam, not even where the sides meet", "[blaze]") {
    constexpr Size size{801, 480};
    Simulation fire = developed_fire({.size = size, .seed = 2});
    std::vector<double> contrast(size.width);
    for (int frame = 0; frame < 300; ++frame) {
        advance(fire, 7);
        for (int height = 1; height < size.height / 2; height += 2) {
            const std::span<const Heat> row = fire.grid().row(height);
            for (int x = 0; x < size.width; ++x) {
                contrast[x] += std::abs(row[x] - row[(x + 1) % size.width]);
            }
        }
    }
    CHECK(peak_over_mean(contrast) < 1.2);
}

TEST_CASE("the rows born in one step leave no stripe", "[blaze]") {
    constexpr int rows_per_step = 20;
    constexpr Size size{3000, 120 * rows_per_step};
    const Simulation fire = developed_fire({.size = size, .seed = 3});

    std::vector<double> fading(rows_per_step);
    std::vector<double> contrast(rows_per_step);
    for (int height = 1; height <= size.height / 3; ++height) {
        const std::span<const Heat> row = fire.grid().row(height);
        const std::span<const Heat> above = fire.grid().row(height + 1);
        for (int x = 0; x < size.width; ++x) {
            fading[height % rows_per_step] += row[x] - above[x];
            contrast[height % rows_per_step] += std::abs(row[x] - above[x]);
        }
    }
    // With all of a step's cooling between two rows, the first figure would be 20.
    CHECK(peak_over_mean(fading) < 3);
    CHECK(peak_over_mean(contrast) < 1.1);
}

} // namespace ember::test
