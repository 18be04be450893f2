#include "support/fires.hpp"

#include <ember/kernels/reference.hpp>

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators_range.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>

#include <cmath>
#include <stdexcept>

namespace ember::test {
namespace {

using Catch::Matchers::WithinAbs;

double total_heat(const Grid& grid) {
    double total = 0;
    for (int height = 1; height < grid.size().height; ++height) {
        total += mean_heat(grid, height);
    }
    return total;
}

double mean_column_of_heat(const Grid& grid) {
    double moment = 0;
    double heat = 0;
    for (int height = 1; height < grid.size().height; ++height) {
        for (int x = 0; x < grid.size().width; ++x) {
            moment += x * grid.row(height)[x];
            heat += grid.row(height)[x];
        }
    }
    return moment / heat;
}

/// How far right of the middle the heat is, some steps after a stripe up the middle was lit.
double drift_of_stripe(const FireOptions& options, int steps, Kernel& kernel) {
    Simulation fire(options);
    fire.set_fuel(0);
    const int middle = options.size.width / 2;
    for (int height = 0; height < options.size.height; ++height) {
        const std::span<Heat> row = fire.edit_grid().row(height);
        std::ranges::fill(row, 0);
        std::ranges::fill(row.subspan(middle - 10, 21), options.rule.top_level);
    }
    for (int step = 0; step < steps; ++step) {
        fire.step(kernel);
    }
    return mean_column_of_heat(fire.grid()) - middle;
}

} // namespace

TEST_CASE("less fuel makes less fire, none puts it out, and more relights it", "[controls]") {
    const Rule rule = GENERATE(from_range(rules));
    CAPTURE(rule.name);
    Simulation fire = developed_fire({.rule = rule, .size = {900, 160}});
    const double at_full_fuel = total_heat(fire.grid());

    fire.set_fuel(0.6);
    advance(fire, 200);
    CHECK(mean_heat(fire.grid(), 0) == std::round(0.6 * rule.top_level));
    CHECK_THAT(total_heat(fire.grid()) / at_full_fuel, WithinAbs(0.38, 0.1));

    fire.set_fuel(0);
    advance(fire, 200);
    CHECK(total_heat(fire.grid()) == 0);
    CHECK(fire.lit_rows() == 1);

    fire.set_fuel(1);
    advance(fire, 200);
    CHECK_THAT(total_heat(fire.grid()) / at_full_fuel, WithinAbs(1, 0.2));
}

TEST_CASE("the wind moves a row with the probability asked for", "[controls]") {
    const KernelEntry entry = GENERATE(from_range(kernels_for(rise_rule)));
    const double wind = GENERATE(-1, -0.3, 0.5, 1);
    const FireOptions options{.rule = rise_rule, .size = {60, 4000}, .wind = wind};
    CHECK_THAT(drift_of_stripe(options, 1, *entry.make({})), WithinAbs(wind, 0.03));
}

TEST_CASE("under every rule, a positive wind blows to the right", "[controls]") {
    const Rule rule = GENERATE(from_range(rules));
    const auto drift_under = [&](double wind) {
        const FireOptions options{.rule = rule, .size = {400, 100}, .wind = wind};
        return drift_of_stripe(options, 20, *kernels().front().make({}));
    };
    CAPTURE(rule.name);
    CHECK(drift_under(1) > drift_under(0) + 3);
    CHECK(drift_under(-1) < drift_under(0) - 3);
}

TEST_CASE("the least fuel still warms the source", "[controls]") {
    const Simulation fire({.rule = GENERATE(from_range(rules)), .size = {9, 9}, .fuel = 0.001});
    CHECK(mean_heat(fire.grid(), 0) == 1);
}

TEST_CASE("fuel and wind out of range are refused, and survive a resize", "[controls]") {
    Simulation fire({.rule = love_rule, .size = {9, 9}, .fuel = 0});
    for (const double bad : {-1.01, 1.01, std::nan("")}) {
        CHECK_THROWS_AS(fire.set_fuel(bad), std::invalid_argument);
        CHECK_THROWS_AS(fire.set_wind(bad), std::invalid_argument);
    }
    CHECK(total_heat(fire.grid()) == 8 * love_rule.top_level);
    advance(fire, 100);
    fire.resize({20, 20});
    CHECK(mean_heat(fire.grid(), 0) + total_heat(fire.grid()) == 0);
}

TEST_CASE("a torch has a flame above it under every rule, which dies without it", "[controls]") {
    const Rule rule = GENERATE(from_range(rules));
    CAPTURE(rule.name);
    Simulation fire = developed_fire({.rule = rule, .size = {300, 400}, .fuel = 0});
    fire.set_torch(Torch{.column = 150, .height = 200, .radius = 5});
    CHECK(fire.grid().row(200)[150] == rule.top_level);
    advance(fire, 40);
    CHECK(mean_heat(fire.grid(), 208) > 0);
    CHECK(mean_heat(fire.grid(), 190) == 0);

    fire.set_torch(std::nullopt);
    advance(fire, 400);
    CHECK(total_heat(fire.grid()) == 0);
}

TEST_CASE("a torch anywhere gives the same bytes, with or without skipping and passes",
          "[controls]") {
    Cases cases;
    for (int trial = 0; trial < 120; ++trial) {
        FireOptions options{.rule = rules[trial % rules.size()],
                            .size = cases.size_up_to({150, 200}),
                            .seed = cases.seed()};
        const Torch torch{.column = cases.between(-10, options.size.width + 10),
                          .height = cases.between(-10, options.size.height + 10),
                          .radius = cases.between(0, 12)};
        Simulation fast(options);
        options.skip_cold_rows = false;
        Simulation plain(options);
        fast.set_torch(torch);
        plain.set_torch(torch);

        fast.advance(*kernels().front().make({}), 5);
        const auto reference = make_reference_kernel(std::make_unique<FastDraws>());
        for (int step = 0; step < 5; ++step) {
            plain.step(*reference);
        }
        CAPTURE(options.rule.name, options.size, torch.column, torch.height, torch.radius);
        REQUIRE(first_difference(fast.grid(), plain.grid()).empty());
    }
}

} // namespace ember::test
