// Each kernel against the rules' own numbers, with no other kernel involved.

#include "support/fires.hpp"

#include <ember/core/arithmetic.hpp>
#include <ember/kernels/registry.hpp>

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators_range.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>

#include <algorithm>
#include <array>
#include <numeric>
#include <vector>

namespace ember::test {
namespace {

using Catch::Matchers::WithinAbs;

constexpr Size test_grid{4200, 1000};

/// Columns repeat three heats, far enough apart that a cell's new heat tells its origin and loss.
Simulation striped_fire(const Rule& rule, int spacing) {
    Simulation fire({.rule = rule, .size = test_grid, .seed = 9});
    for (int height = 0; height < test_grid.height; ++height) {
        const std::span<Heat> row = fire.edit_grid().row(height);
        for (int x = 0; x < test_grid.width; ++x) {
            row[x] = static_cast<Heat>(spacing * (x % 3 + 1));
        }
    }
    return fire;
}

struct Origin {
    /// From -1 to 1: the offset of the column that the heat came from, modulo 3.
    int offset;
    int loss;
};

Origin origin_of(Heat heat, int x, int spacing) {
    const int stripe = divide_rounding_up<int>(heat, spacing);
    return {.offset = wrap(stripe - x, 3) - 1, .loss = stripe * spacing - heat};
}

} // namespace

TEST_CASE("each outcome of rise has probability 1/9", "[rules]") {
    const KernelEntry entry = GENERATE(from_range(kernels_for(rise_rule)));
    CAPTURE(entry.name);
    constexpr int spacing = 5;
    Simulation fire = striped_fire(rise_rule, spacing);
    fire.step(*entry.make({}));

    std::array<double, 9> counts{};
    for (int height = 1; height < test_grid.height; ++height) {
        const std::span<const Heat> row = fire.grid().row(height);
        for (int x = 1; x < test_grid.width - 1; ++x) {
            const Origin origin = origin_of(row[x], x, spacing);
            ++counts.at(3 * origin.loss + origin.offset + 1);
        }
    }
    const double cells = std::accumulate(counts.begin(), counts.end(), 0.0);
    for (const double count : counts) {
        CHECK_THAT(count / cells, WithinAbs(1.0 / 9, 0.001));
    }
}

TEST_CASE("blaze drifts and cools with the stated probabilities", "[rules]") {
    const KernelEntry entry = GENERATE(from_range(kernels_for(blaze_rule)));
    constexpr int spacing = 80;
    Simulation fire = striped_fire(blaze_rule, spacing);
    fire.step(*entry.make({}));

    BlazeField field(test_grid, 9, best_isa());
    field.prepare(1, 1);
    const int rows_risen = field.rise_in(1);
    std::array<double, 3> drifts{};
    double excess_loss = 0;
    int largest_error = 0;
    for (int height = rows_risen + 1; height < test_grid.height; ++height) {
        const std::span<const Heat> row = fire.grid().row(height);
        const BlazeRow steering = field.row(1, height);
        const auto shift_at = [&](int x) {
            return steering.shift((x + steering.block_offset) / steering.block_width);
        };
        for (int x = 1; x < test_grid.width - 1; ++x) {
            if (shift_at(x - 1) != shift_at(x + 1)) {
                continue;
            }
            const Origin origin = origin_of(row[x], x + shift_at(x), spacing);
            const int error = 64 * origin.loss - steering.cooling_map[x] - steering.base_cooling;
            ++drifts.at(origin.offset + 1);
            excess_loss += error / 64.0;
            largest_error = std::max(largest_error, std::abs(error));
        }
    }

    const double cells = std::accumulate(drifts.begin(), drifts.end(), 0.0);
    CHECK_THAT(drifts[0] / cells, WithinAbs(0.25, 0.001));
    CHECK_THAT(drifts[1] / cells, WithinAbs(0.50, 0.001));
    CHECK_THAT(drifts[2] / cells, WithinAbs(0.25, 0.001));
    CHECK_THAT(excess_loss / cells, WithinAbs(0, 0.001));
    CHECK(largest_error < 64);
}

TEST_CASE("heat crosses the sides under blaze, and not under rise", "[rules]") {
    const KernelEntry entry = GENERATE(from_range(kernels_for(blaze_rule)));
    const auto heat_in_first_column = [&](const Rule& rule) {
        Simulation fire({.rule = rule, .size = {100, 100}});
        for (int height = 1; height < 100; ++height) {
            fire.edit_grid().row(height).back() = rule.top_level;
        }
        fire.step(*entry.make({}));
        int total = 0;
        for (int height = 2; height < 100; ++height) {
            total += fire.grid().row(height).front();
        }
        return total;
    };
    CHECK(heat_in_first_column(blaze_rule) > 0);
    CHECK(heat_in_first_column(rise_rule) == 0);
}

} // namespace ember::test
