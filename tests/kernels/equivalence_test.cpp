#include "support/fires.hpp"

#include <ember/core/arithmetic.hpp>
#include <ember/kernels/reference.hpp>
#include <ember/kernels/simd.hpp>

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/generators/catch_generators_range.hpp>

#include <algorithm>
#include <stdexcept>

namespace ember::test {
namespace {

/// Steps a randomly lit grid with `kernel` and with the reference, which is fed the same draws.
/// Returns the fewest bands that a step ran.
int require_same_as_reference(Kernel& kernel, const FireOptions& options, int steps) {
    CAPTURE(options.rule.name, options.size, options.seed);
    const auto reference = make_reference_kernel(std::make_unique<FastDraws>());
    Simulation expected(options);
    Simulation actual(options);
    light_randomly(expected, options.seed);
    light_randomly(actual, options.seed);

    int fewest_bands = options.size.height;
    for (int step = 1; step <= steps; ++step) {
        expected.step(*reference);
        fewest_bands = std::min(fewest_bands, actual.step(kernel).bands);
        const std::string difference = first_difference(actual.grid(), expected.grid());
        CAPTURE(step, difference);
        REQUIRE(difference.empty());
    }
    return fewest_bands;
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
        require_same_as_reference(*kernel, {.rule = rule, .size = size, .seed = cases.seed()}, 5);
    }
}

TEST_CASE("simd matches the reference on extreme shapes", "[equivalence]") {
    const Rule rule = GENERATE(from_range(rules));
    const Size size = GENERATE(Size{1, 1}, Size{1, 2}, Size{2, 1}, Size{1, 5000}, Size{3, 70'000},
                               Size{max_side, 2}, Size{1100, 2100});
    for (const Isa isa : available_isas()) {
        CAPTURE(name_of(isa));
        require_same_as_reference(*make_simd_kernel(isa), {.rule = rule, .size = size}, 2);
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
        const FireOptions options{.rule = rule, .size = size, .seed = cases.seed()};
        CHECK(require_same_as_reference(*kernel, options, 3) >= 20 / band_rows);
    }
}

TEST_CASE("parallel splits a large grid by itself, with the same bytes", "[equivalence]") {
    const FireOptions options{.rule = GENERATE(from_range(rules)), .size = {2049, 1201}};
    const auto kernel = make_parallel_kernel(best_isa(), {.threads = 3});
    CHECK(require_same_as_reference(*kernel, options, 2) > 3);
}

TEST_CASE("a seed gives the same fire on every CPU and compiler", "[equivalence]") {
    const auto checksum = [](const Rule& rule) {
        std::uint64_t sum = 0;
        for (const char cell :
             cells_of(developed_fire({.rule = rule, .size = {333, 222}, .seed = 42}).grid())) {
            sum = derive_key(sum, static_cast<Heat>(cell));
        }
        return sum;
    };
    CHECK(checksum(blaze_rule) == 0xC68E770AFBB4CB72);
    CHECK(checksum(rise_rule) == 0x9D7897AE4642ECD2);
}

TEST_CASE("an instruction set that the CPU lacks is refused", "[equivalence]") {
    const Isa foreign = best_isa() == Isa::neon ? Isa::sse2 : Isa::neon;
    CHECK_THROWS_AS(make_simd_kernel(foreign), std::invalid_argument);
}

} // namespace ember::test
