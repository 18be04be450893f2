#include <ember/kernels/draws.hpp>
#include <ember/kernels/xorshift.hpp>

#include <catch2/catch_template_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>

#include <vector>

namespace ember::test {

using Catch::Matchers::WithinAbs;

TEST_CASE("xorshift128+ follows its definition", "[draws]") {
    // By hand, from the state (1, 2): 1 ^ 1 << 23 is 0x800001, that ^ that >> 18 is 0x800021, and
    // that ^ 2 ^ 2 >> 5 is the new word 0x800023.
    Xorshift128Plus<std::uint64_t> generator{.older = 1, .newer = 2};
    CHECK(generator.next() == 3);
    CHECK(generator.next() == 2 + 0x800023);
    CHECK(generator.next() == 0x800023 + 0x1840060);
}

TEST_CASE("derived keys are SplitMix64's outputs", "[draws]") {
    CHECK(derive_key(0, 0) == 0xE220A8397B1DCDAF);
    CHECK(derive_key(0, 1) == 0x6E789E6AA1B965F4);
}

TEST_CASE("over all 16-bit values, every pair of draws is equally likely", "[draws]") {
    const int outcomes = GENERATE(2, 3, 6, 9, 256);
    std::vector<double> even(outcomes);
    std::vector<double> odd(outcomes);
    std::vector<std::vector<double>> both(outcomes, even);
    for (int bits = 0; bits < 65536; ++bits) {
        const auto pair = FastDraws::split(static_cast<std::uint16_t>(bits), outcomes);
        even.at(pair.even) += 1.0 / 65536;
        odd.at(pair.odd) += 1.0 / 65536;
        both[pair.even][pair.odd] += 1.0 / 65536;
    }
    for (int draw = 0; draw < outcomes; ++draw) {
        REQUIRE_THAT(even[draw], WithinAbs(1.0 / outcomes, 0.0001));
        REQUIRE_THAT(odd[draw], WithinAbs(1.0 / outcomes, 0.0001));
        for (const double share : both[draw]) {
            REQUIRE_THAT(share, WithinAbs(1.0 / outcomes / outcomes, 1.0 / 65536));
        }
    }
}

TEMPLATE_TEST_CASE("draws agree only by chance across lanes, rows and steps", "[draws]",
                   StandardDraws, FastDraws) {
    // Short rows, because a weak seeding shows in the first rounds.
    constexpr int width = 128;
    constexpr int rows = 4000;
    TestType source;
    const auto draw_step = [&](std::uint64_t key) {
        std::vector<Draw> draws(std::size_t{width} * rows);
        source.begin_step(key);
        for (int row = 0; row < rows; ++row) {
            source.draw_row(row, 9, std::span(draws).subspan(std::size_t{width} * row, width));
        }
        return draws;
    };
    std::vector<Draw> draws = draw_step(derive_key(0, 1));
    const std::vector<Draw> next_step = draw_step(derive_key(0, 2));
    draws.insert(draws.end(), next_step.begin(), next_step.end());

    for (const int distance : {1, 2, 4, 8, 16, 32, 64, width, width * rows}) {
        double agreements = 0;
        for (int cell = 0; cell < width * rows; ++cell) {
            agreements += draws[cell] == draws[cell + distance] ? 1 : 0;
        }
        CAPTURE(distance);
        CHECK_THAT(agreements / (width * rows), WithinAbs(1.0 / 9, 0.002));
    }
}

} // namespace ember::test
