// The kernels against the published fires: their steady state, and their scattering loops.

#include "support/fires.hpp"

#include <ember/kernels/reference.hpp>

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators_range.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>

#include <algorithm>
#include <array>
#include <functional>
#include <numeric>
#include <vector>

namespace ember::test {
namespace {

using Catch::Matchers::WithinAbs;

constexpr std::array measured_heights{1, 5, 10, 20, 40};

struct Figures {
    Rule rule;
    std::array<double, measured_heights.size()> means{};
    // Shares of the cells at height 10.
    double equals_right = 0;
    double equals_below = 0;
    double unchanged = 0;
};

// From the original loops, over 4,000 columns and 3,000 frames.
constexpr std::array published{
    Figures{rise_rule, {14.00, 10.00, 5.02, 0.14, 0}, 0.194, 0.107, 0.109},
    Figures{ember_rule, {14.00, 10.00, 5.02, 0.14, 0}, 0.194, 0.216, 0.109},
    Figures{psx_rule, {35.49, 33.80, 31.68, 27.43, 18.95}, 0.158, 0.148, 0.499},
    Figures{deschamps_rule, {34.74, 29.69, 23.37, 10.73, 0}, 0.094, 0.245, 0.501},
    Figures{love_rule, {34.33, 31.67, 28.33, 21.67, 8.33}, 0.161, 0.495, 0.557},
};

double share_equal(std::span<const Heat> left, std::span<const Heat> right) {
    const double equal = std::inner_product(left.begin(), left.end(), right.begin(), 0.0,
                                            std::plus{}, std::equal_to{});
    return equal / static_cast<double>(left.size());
}

Figures measure(const Rule& rule, Kernel& kernel) {
    constexpr int frames = 1000;
    Simulation fire = developed_fire({.rule = rule, .size = {4000, 41}, .seed = 1});
    const Grid& grid = fire.grid();
    Figures figures{rule};
    for (int frame = 0; frame < frames; ++frame) {
        const std::vector<Heat> before(grid.row(10).begin(), grid.row(10).end());
        fire.step(kernel);
        for (std::size_t index = 0; index < measured_heights.size(); ++index) {
            figures.means.at(index) += mean_heat(grid, measured_heights.at(index)) / frames;
        }
        figures.equals_right += share_equal(grid.row(10).subspan(1), grid.row(10)) / frames;
        figures.equals_below += share_equal(grid.row(10), grid.row(9)) / frames;
        figures.unchanged += share_equal(grid.row(10), before) / frames;
    }
    return figures;
}

/// A grid that is updated in place, by cells that write to their neighbours above.
class ScatteredGrid {
public:
    explicit ScatteredGrid(const Grid& grid) : size_(grid.size()) {
        for (int height = 0; height < size_.height; ++height) {
            rows_.emplace_back(grid.row(height).begin(), grid.row(height).end());
        }
    }

    void step(const Rule& rule, std::uint64_t key) {
        if (rule.id == RuleId::deschamps) {
            step_deschamps(draw_all(key, 3));
        } else if (rule.id == RuleId::love) {
            step_love(draw_all(key, 2));
        } else {
            step_psx(draw_all(key, 6));
        }
    }

    [[nodiscard]] std::span<const Heat> row(int height) const { return rows_[height]; }

private:
    using Draws = std::vector<std::vector<Draw>>;

    [[nodiscard]] Draws draw_all(std::uint64_t key, int outcomes) const {
        FastDraws source;
        source.begin_step(key);
        Draws draws(size_.height, std::vector<Draw>(size_.width));
        for (int height = 1; height < size_.height; ++height) {
            source.draw_row(height, outcomes, draws[height]);
        }
        return draws;
    }

    void send_up(int x, int height, int move, int decay) {
        const int heat = std::max(rows_[height - 1][x] - decay, 0);
        rows_[height][std::clamp(x + move, 0, size_.width - 1)] = static_cast<Heat>(heat);
    }

    void step_deschamps(const Draws& draws) {
        for (int x = 0; x < size_.width; ++x) {
            for (int height = size_.height - 1; height >= 1; --height) {
                send_up(x, height, -draws[height][x], draws[height][x]);
            }
        }
    }

    void step_love(const Draws& draws) {
        for (int height = 1; height < size_.height; ++height) {
            for (int x = size_.width - 1; x >= 0; --x) {
                send_up(x, height, draws[height][x], draws[height][x]);
            }
        }
    }

    void step_psx(const Draws& draws) {
        for (int x = 0; x < size_.width; ++x) {
            for (int height = size_.height - 1; height >= 1; --height) {
                const int roll = (draws[height][x] + 1) / 2;
                send_up(x, height, rows_[height - 1][x] > 0 ? 1 - roll : 0, roll % 2);
            }
        }
    }

    Size size_;
    std::vector<std::vector<Heat>> rows_;
};

} // namespace

TEST_CASE("statistics: every kernel gives the original loops' figures", "[originals]") {
    const Figures expected = GENERATE(from_range(published));
    const KernelEntry entry = GENERATE_COPY(from_range(kernels_for(expected.rule)));
    CAPTURE(expected.rule.name, entry.name);
    const Figures actual = measure(expected.rule, *entry.make({.bands = {.band_rows = 16}}));

    for (std::size_t index = 0; index < measured_heights.size(); ++index) {
        CHECK_THAT(actual.means.at(index), WithinAbs(expected.means.at(index), 0.03));
    }
    CHECK_THAT(actual.equals_right, WithinAbs(expected.equals_right, 0.002));
    CHECK_THAT(actual.equals_below, WithinAbs(expected.equals_below, 0.002));
    CHECK_THAT(actual.unchanged, WithinAbs(expected.unchanged, 0.002));
}

TEST_CASE("away from the sides, the per-cell rules equal the scattering loops", "[originals]") {
    constexpr Size size{400, 40};
    // In a step, the sides reach at most one column further in with each row.
    constexpr int margin = size.height + 2;
    const Rule rule = GENERATE(psx_rule, deschamps_rule, love_rule);
    const auto reference = make_reference_kernel(std::make_unique<FastDraws>());

    Simulation fire({.rule = rule, .size = size, .seed = 3});
    light_randomly(fire, 3);
    for (int step = 1; step <= 50; ++step) {
        ScatteredGrid original(fire.grid());
        original.step(rule, step_key(3, step));
        fire.step(*reference);
        for (int height = 1; height < size.height; ++height) {
            CAPTURE(rule.name, step, height);
            const auto inner = [](auto row) {
                return row.subspan(margin, row.size() - 2 * margin);
            };
            REQUIRE(
                std::ranges::equal(inner(fire.grid().row(height)), inner(original.row(height))));
        }
    }
}

} // namespace ember::test
