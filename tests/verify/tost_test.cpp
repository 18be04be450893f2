#include <ember/verify/tost.hpp>

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>

#include <algorithm>
#include <cmath>
#include <random>
#include <vector>

namespace ember::test {
namespace {

using Catch::Matchers::WithinAbs;

struct Rates {
    double passed = 0;
    double predicted_failures = 0;
};

/// Tests many samples with a standard deviation of 1.
Rates simulate(double true_difference, double margin, int trials) {
    std::mt19937_64 engine(1);
    std::normal_distribution<double> normal(true_difference, 1);
    Rates rates;
    for (int trial = 0; trial < trials; ++trial) {
        std::vector<double> sample(pilot_runs);
        const auto draw = [&] { return normal(engine); };
        std::ranges::generate(sample, draw);

        // The second stage, sized for one false failure in twenty.
        const EquivalenceTest pilot(sample, margin);
        while (pilot.false_failure_rate(static_cast<int>(sample.size())) > 0.05) {
            std::generate_n(std::back_inserter(sample), 8, draw);
        }
        const EquivalenceTest test(sample, margin);
        rates.passed += test.verdict() == Verdict::equivalent ? 1.0 / trials : 0;
        rates.predicted_failures +=
            test.false_failure_rate(static_cast<int>(sample.size())) / trials;
    }
    return rates;
}

} // namespace

TEST_CASE("the interval is Student's, and decides the verdict", "[tost]") {
    std::vector<double> sample(pilot_runs, 4);
    std::fill_n(sample.begin(), pilot_runs / 2, 2);

    // The standard error is 1 / sqrt(47), and tables give t(0.999; 47) as 3.273.
    const EquivalenceTest test(sample, 3.5);
    CHECK_THAT(test.estimate, WithinAbs(3, 1e-9));
    CHECK_THAT(test.high, WithinAbs(3 + 3.273 / std::sqrt(47), 1e-4));
    CHECK(test.verdict() == Verdict::equivalent);
    CHECK(EquivalenceTest(sample, 3.4).verdict() == Verdict::inconclusive);
    CHECK(EquivalenceTest(sample, 2.6).verdict() == Verdict::inconclusive);
    CHECK(EquivalenceTest(sample, 2.5).verdict() == Verdict::different);
}

TEST_CASE("a figure that never varies is judged by its value", "[tost]") {
    CHECK(EquivalenceTest(std::vector(pilot_runs, 0.0), 0.1).verdict() == Verdict::equivalent);
    CHECK(EquivalenceTest(std::vector(pilot_runs, -0.2), 0.1).verdict() == Verdict::different);
}

TEST_CASE("statistics: the stated error rates are the real ones", "[tost]") {
    constexpr double margin = 0.5;
    CHECK_THAT(simulate(margin, margin, 40'000).passed, WithinAbs(false_pass_rate, 0.0005));
    const Rates equal = simulate(0, margin, 20'000);
    CHECK_THAT(1 - equal.passed, WithinAbs(equal.predicted_failures, 0.005));
}

} // namespace ember::test
