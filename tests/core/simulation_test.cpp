#include "support/fires.hpp"

#include <ember/kernels/reference.hpp>
#include <ember/kernels/registry.hpp>

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators_range.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>

namespace ember::test {

TEST_CASE("skipping cold rows changes no byte", "[simulation]") {
    const Rule rule = GENERATE(from_range(rules));
    const KernelEntry entry = GENERATE_COPY(from_range(kernels_for(rule)));
    const auto kernel = entry.make({});

    Cases cases;
    std::int64_t cells_skipped = 0;
    for (int trial = 0; trial < 6; ++trial) {
        FireOptions options{
            .rule = rule, .size = cases.size_up_to({100, 300}), .seed = cases.seed()};
        CAPTURE(rule.name, entry.name, options.size);
        Simulation skipping(options);
        options.skip_cold_rows = false;
        Simulation thorough(options);

        for (int step = 0; step < 150; ++step) {
            if (step == 130) {
                light_randomly(skipping, trial);
                light_randomly(thorough, trial);
            }
            const std::int64_t all_cells = thorough.step(*kernel).cells;
            REQUIRE(all_cells == options.size.area() - options.size.width);
            cells_skipped += all_cells - skipping.step(*kernel).cells;
            REQUIRE(first_difference(skipping.grid(), thorough.grid()).empty());
        }
    }
    CHECK(cells_skipped > 0);
}

TEST_CASE("several steps at once make the same bytes as single steps", "[simulation]") {
    const Rule rule = GENERATE(from_range(rules));
    const KernelEntry entry = GENERATE_COPY(from_range(kernels_for(rule)));

    Cases cases;
    for (int trial = 0; trial < 12; ++trial) {
        // The last grid is wide enough for several tiles.
        const FireOptions options{.rule = rule,
                                  .size =
                                      trial == 11 ? Size{5000, 70} : cases.size_up_to({150, 700}),
                                  .seed = cases.seed(),
                                  .wind = cases.between(-1, 1) * 0.7,
                                  .skip_cold_rows = trial % 3 != 0};
        CAPTURE(rule.name, entry.name, options.size);
        const auto kernel = entry.make({.bands = {.threads = 3, .band_rows = cases.between(0, 9)}});
        Simulation at_once(options);
        Simulation singly(options);
        if (trial % 2 == 1) {
            light_randomly(at_once, trial);
            light_randomly(singly, trial);
        }
        for (const int steps : {cases.between(2, 40), 0, most_steps_a_pass}) {
            at_once.advance(*kernel, steps);
            for (int step = 0; step < steps; ++step) {
                singly.step(*kernel);
            }
            REQUIRE(at_once.steps_taken() == singly.steps_taken());
            REQUIRE(first_difference(at_once.grid(), singly.grid()).empty());
        }
    }
}

TEST_CASE("a pass does not count the rows that leave the top before it ends", "[simulation]") {
    Simulation fire({.rule = rise_rule, .size = {10, 101}, .skip_cold_rows = false});
    CHECK(fire.advance(*kernels().front().make({}), 3).cells == 10 * (98 + 99 + 100));
}

TEST_CASE("on a tall grid, a classic rule computes little more than its flames", "[simulation]") {
    const Rule rule = GENERATE(from_range(std::span(rules).subspan(1)));
    CAPTURE(rule.name);
    Simulation fire({.rule = rule, .size = {500, 5000}});
    advance(fire, 200);
    const int flame_rows = rule.flame_rows.value_or(0);
    CHECK(fire.step(*kernels().front().make({})).cells < 2 * flame_rows * 500);
    CHECK(mean_heat(fire.grid(), flame_rows * 2 / 3) > 0.5);
    CHECK(mean_heat(fire.grid(), flame_rows) < 0.2);
}

TEST_CASE("a seed decides the fire", "[simulation]") {
    const Rule rule = GENERATE(from_range(rules));
    const auto cells_for = [&](std::uint64_t seed) {
        return cells_of(developed_fire({.rule = rule, .size = {90, 60}, .seed = seed}).grid());
    };
    CHECK((cells_for(1) == cells_for(1)));
    CHECK((cells_for(1) != cells_for(2)));
}

TEST_CASE("the flames survive a resize", "[simulation]") {
    using Catch::Matchers::WithinAbs;

    Simulation blaze = developed_fire({.rule = blaze_rule, .size = {600, 300}});
    const double a_third_up = mean_heat(blaze.grid(), 100);
    blaze.resize({1200, 150});
    CHECK(a_third_up > 50);
    CHECK_THAT(mean_heat(blaze.grid(), 50), WithinAbs(a_third_up, 0.01));

    Simulation rise = developed_fire({.rule = rise_rule, .size = {600, 300}});
    rise.resize({1200, 30});
    CHECK_THAT(mean_heat(rise.grid(), 5), WithinAbs(10, 1));
}

TEST_CASE("a fire burns on through any series of sizes", "[simulation]") {
    Simulation fire({.rule = GENERATE(from_range(rules)), .size = {1, 1}});
    Cases cases;
    for (int trial = 0; trial < 100; ++trial) {
        const Size size = cases.size_up_to({300, 300});
        fire.resize(size);
        advance(fire, 2);
        REQUIRE(fire.grid().size() == size);
        REQUIRE(mean_heat(fire.grid(), 0) == fire.rule().top_level);
    }
    CHECK(fire.steps_taken() == 200);
}

TEST_CASE("blaze burns on after a trillion steps", "[simulation]") {
    Simulation fire({.rule = blaze_rule, .size = {8, 1}});
    fire.advance(*kernels().front().make({}), 1'000'000'000'000);
    fire.resize({8, max_side});
    advance(fire, 2);
    CHECK(mean_heat(fire.grid(), 1) > 100);
}

TEST_CASE("every size needs at most 1.1 bytes a cell, 256 a row and a constant", "[simulation]") {
    // Of the 64 MB that the docs promise, the rest is for the program and its threads.
    constexpr std::int64_t constant = 48'000'000;
    Cases cases;
    for (int trial = 0; trial < 10'000; ++trial) {
        const int width = trial % 2 == 0 ? max_side : cases.length_up_to(max_side);
        const Size size{width, cases.length_up_to(max_side >> (trial % 14))};
        CAPTURE(size);
        const std::int64_t allowed =
            size.area() * 11 / 10 + std::int64_t{256} * size.height + constant;
        for (const Rule& rule : rules) {
            REQUIRE(Simulation::bytes_for(rule, size) +
                        scratch_bytes(rule, size, {.bands = {.threads = 1 + trial % 256}}) <=
                    allowed);
        }
    }
}

TEST_CASE("a grid of over 2^32 cells has the same flames as a low one", "[simulation]") {
    // The ring's first rows lie at the far end of its memory. Few pages are ever touched.
    constexpr int width = 65'600;
    Simulation huge({.rule = rise_rule, .size = {width, width}});
    Simulation low({.rule = rise_rule, .size = {width, 60}});
    advance(huge, 30);
    advance(low, 30);
    REQUIRE(huge.grid().row(1).data() - huge.grid().row(0).data() > std::int64_t{1} << 32);
    CHECK(first_difference(low.grid(), huge.grid()).empty());
}

} // namespace ember::test
