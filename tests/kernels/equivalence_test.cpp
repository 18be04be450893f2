#include "support/fires.hpp"

#include <ember/kernels/reference.hpp>
#include <ember/kernels/simd.hpp>

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/generators/catch_generators_range.hpp>

#include <stdexcept>

namespace ember::test {
namespace {

/// Returns the most bands that a step ran in.
int require_same_as_reference(Kernel& kernel, const FireOptions& options, int steps) {
    const ExactCheck check = compare_with_reference(kernel, options, std::vector(steps, 1));
    CAPTURE(options.rule.name, options.seed, check.difference);
    REQUIRE(check.difference.empty());
    return check.most_bands;
}

FireOptions random_fire(const Rule& rule, Size size, Cases& cases) {
    return {.rule = rule,
            .size = size,
            .seed = cases.seed(),
            .fuel = cases.between(0, 4) / 4.0,
            .wind = cases.between(-2, 2) / 2.0};
}

} // namespace

TEST_CASE("simd matches the reference at every width up to 200", "[equivalence]") {
    const Rule rule = GENERATE(from_range(rules));
    const Isa isa = GENERATE(from_range(available_isas()));
    CAPTURE(name_of(isa));
    const auto kernel = make_simd_kernel(isa);
    Cases cases;
    for (int width = 1; width <= 200; ++width) {
        const Size size{width, cases.length_up_to(40)};
        require_same_as_reference(*kernel, random_fire(rule, size, cases), 5);
    }
}

TEST_CASE("simd matches the reference on extreme shapes", "[equivalence]") {
    const Rule rule = GENERATE(from_range(rules));
    const Size size = GENERATE(Size{1, 1}, Size{1, 2}, Size{2, 1}, Size{1, 5000}, Size{3, 30'000},
                               Size{max_side, 2}, Size{300, 2100});
    for (const Isa isa : available_isas()) {
        CAPTURE(name_of(isa));
        const FireOptions options{.rule = rule, .size = size, .wind = -0.7};
        require_same_as_reference(*make_simd_kernel(isa), options, 2);
    }
}

TEST_CASE("parallel matches the reference with bands of any height", "[equivalence]") {
    const Rule rule = GENERATE(from_range(rules));
    const Isa isa = GENERATE(from_range(available_isas()));
    const int threads = GENERATE(1, 2, 3, 16);
    const int band_rows = GENERATE(1, 2, 7);
    CAPTURE(name_of(isa), threads, band_rows);
    const auto kernel = make_parallel_kernel(isa, {.threads = threads, .band_rows = band_rows});

    Cases cases;
    for (int trial = 0; trial < 4; ++trial) {
        const Size size{cases.length_up_to(400), cases.between(30, 150)};
        const int bands = require_same_as_reference(*kernel, random_fire(rule, size, cases), 3);
        CHECK((rule.sweep == Sweep::upward ? bands == 1 : bands >= 20 / band_rows));
    }
}

TEST_CASE("parallel splits a large grid by itself, with the same bytes", "[equivalence]") {
    const FireOptions options{.rule = GENERATE(blaze_rule, rise_rule, deschamps_rule),
                              .size = {2049, 1201}};
    const auto kernel = make_parallel_kernel(best_isa(), {.threads = 3});
    CHECK(require_same_as_reference(*kernel, options, 2) > 3);
}

TEST_CASE("simd follows the reference as a fire grows and dies", "[equivalence]") {
    const FireOptions options{.rule = GENERATE(from_range(rules)), .size = {70, 200}, .wind = 0.3};
    const auto reference = make_reference_kernel(std::make_unique<FastDraws>());
    const auto kernel = make_parallel_kernel(best_isa(), {.threads = 2, .band_rows = 7});
    Simulation expected(options);
    Simulation actual(options);
    for (int step = 0; step < 250; ++step) {
        expected.set_fuel(step < 120 ? 1 : 0);
        actual.set_fuel(step < 120 ? 1 : 0);
        CAPTURE(options.rule.name, step);
        REQUIRE(actual.step(*kernel).cells == expected.step(*reference).cells);
        REQUIRE(first_difference(actual.grid(), expected.grid()).empty());
    }
}

TEST_CASE("an instruction set that the CPU lacks is refused", "[equivalence]") {
    const Isa foreign = best_isa() == Isa::neon ? Isa::sse2 : Isa::neon;
    CHECK_THROWS_AS(make_simd_kernel(foreign), std::invalid_argument);
}

} // namespace ember::test
