#include "support/fires.hpp"
#include "verify/broken_kernels.hpp"

#include <ember/verify/verifier.hpp>

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators_range.hpp>

namespace ember::test {

TEST_CASE("statistics: a kernel that is wrong throughout is proven different", "[verify]") {
    const auto [rule, entry] = GENERATE(from_range(kernels_broken_throughout()));
    CAPTURE(rule.name, entry.name);
    const Verification verification = Verifier(rule, {.seed = 1}).check(entry);
    CHECK_FALSE(verification.exact.has_value());
    CHECK(verification.statistical_verdict() == Verdict::different);
    CHECK_FALSE(verification.passed());
}

TEST_CASE("statistics: a kernel that is wrong at an edge fails bit for bit", "[verify]") {
    const auto [rule, entry] = GENERATE(from_range(kernels_broken_at_edges()));
    CAPTURE(entry.name);
    const Verification verification = Verifier(rule, {.seed = 1}).check(entry);
    CHECK_FALSE(verification.exact.value_or(ExactCheck{}).difference.empty());
    CHECK_FALSE(verification.passed());
}

TEST_CASE("statistics: the reference passes against itself, on other draws", "[verify]") {
    const Rule rule = GENERATE(rise_rule, deschamps_rule);
    const KernelEntry reference = kernel_named("reference");
    const Verification verification = Verifier(rule, {.seed = 2}).check(reference);
    CHECK(verification.passed());
    CHECK(verification.findings.front().test.spread > 0);
}

TEST_CASE("too small a sample does not pass, even if every interval is inside", "[verify]") {
    Verification verification;
    verification.false_failure_rate = 2 * allowed_false_failure_rate;
    CHECK(verification.statistical_verdict() == Verdict::inconclusive);
    CHECK_FALSE(verification.passed());
}

// Hidden, as it takes minutes: build/release/bin/ember-tests '[slow]'
TEST_CASE("the real kernels pass on 20 seeds in a row", "[.slow]") {
    const Rule rule = GENERATE(from_range(rules));
    const std::uint64_t seed = GENERATE(range(1, 21));
    Verifier verifier(rule, {.seed = seed});
    for (const KernelEntry& entry : kernels_for(rule)) {
        CAPTURE(rule.name, entry.name, seed);
        CHECK((!entry.uses_fast_draws || verifier.check(entry).passed()));
    }
}

} // namespace ember::test
