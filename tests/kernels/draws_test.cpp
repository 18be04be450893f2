#include <ember/kernels/draws.hpp>
#include <ember/kernels/xorshift.hpp>

#include <catch2/catch_template_test_macros.hpp>
#include <catch2/generators/catch_generators_range.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>

#include <algorithm>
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

TEST_CASE("over all 16-bit values, every pair of digits in use is equally likely", "[draws]") {
    const int outcomes = GENERATE(2, 3, 6, 9);
    const int digits = 2 * groups_per_round(outcomes);
    const int first = GENERATE_COPY(range(0, digits - 1));
    const int second = GENERATE_COPY(range(first + 1, digits));

    std::vector<double> first_shares(outcomes);
    std::vector<double> second_shares(outcomes);
    std::vector<double> joint_shares(outcomes * outcomes);
    std::vector<Draw> draws(digits);
    for (int bits = 0; bits < 65536; ++bits) {
        auto fraction = static_cast<std::uint16_t>(bits);
        std::ranges::generate(draws, [&] { return FastDraws::take_digit(fraction, outcomes); });
        first_shares.at(draws[first]) += 1.0 / 65536;
        second_shares.at(draws[second]) += 1.0 / 65536;
        joint_shares[draws[first] * outcomes + draws[second]] += 1.0 / 65536;
    }
    for (const std::vector<double>& shares : {first_shares, second_shares, joint_shares}) {
        for (const double share : shares) {
            REQUIRE_THAT(share, WithinAbs(1.0 / static_cast<double>(shares.size()), 0.0001));
        }
    }
}

TEMPLATE_TEST_CASE("draws agree only by chance across lanes, rows and steps", "[draws]",
                   StandardDraws, FastDraws) {
    // Short rows, because a weak seeding shows in the first rounds.
    constexpr int width = 256;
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

    for (const int distance : {1, 2, 4, 8, 16, 32, 64, 72, 128, width, width * rows}) {
        double agreements = 0;
        for (int cell = 0; cell < width * rows; ++cell) {
            agreements += draws[cell] == draws[cell + distance] ? 1 : 0;
        }
        CAPTURE(distance);
        CHECK_THAT(agreements / (width * rows), WithinAbs(1.0 / 9, 0.002));
    }
}

} // namespace ember::test
