#include "commands/verify_report.hpp"
#include "support/fires.hpp"
#include "support/process.hpp"
#include "verify/broken_kernels.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <nlohmann/json.hpp>

namespace ember::test {

using Catch::Matchers::ContainsSubstring;

TEST_CASE("statistics: verify passes every fast kernel on every rule", "[verify]") {
    const auto result = Workspace().run("ember-fast verify --seed 1 --json");
    CHECK(result.status == 0);
    const auto report = nlohmann::json::parse(result.out);
    CHECK(report.at("passed") == true);
    std::size_t fast_pairs = 0;
    for (const Rule& rule : rules) {
        fast_pairs += kernels_for(rule).size() - 1;
    }
    REQUIRE(report.at("comparisons").size() == fast_pairs);

    for (const auto& comparison : report.at("comparisons")) {
        const bool is_banded =
            comparison.at("kernel") == "parallel" && comparison.at("rule") == "deschamps";
        CHECK(comparison.at("statistics").size() > 80);
        CHECK((!is_banded || comparison.at("exact").at("most_bands") >= 40));
    }
}

TEST_CASE("verify prints a table, and the seed to replay it", "[verify]") {
    const auto result = Workspace().run("ember-fast verify --rule Ember --kernel simd --seed 7");
    CHECK(result.status == 0);
    CHECK(result.error == "checking simd on ember\n");
    for (const char* text : {"simd on ember: PASS", "interval", "mean heat", "flame height",
                             "correlation of lanes", "identical", "1 of 1", "--seed 7"}) {
        CHECK_THAT(result.out, ContainsSubstring(text));
    }
}

TEST_CASE("statistics: a failure's report names the statistic and the cell", "[verify]") {
    const auto compare = [](const BrokenKernel& broken) {
        return app::Comparison{broken.rule.name, broken.entry.name,
                               Verifier(broken.rule, {.seed = 1}).check(broken.entry)};
    };
    const std::array comparisons{compare(kernels_broken_throughout().front()),
                                 compare(kernels_broken_at_edges().front())};
    CHECK_THAT(app::table_of(comparisons[0]), ContainsSubstring("mirrored on deschamps: FAIL") &&
                                                  ContainsSubstring("0.01  different\n"));
    CHECK_THAT(app::table_of(comparisons[1]),
               ContainsSubstring("FAIL") &&
                   ContainsSubstring("bands of 1, 1x45, wind 0.6, step 1: height 2"));
    CHECK_THAT(app::table_conclusion({}, comparisons), ContainsSubstring("FAIL: 0 of 2"));
    CHECK(nlohmann::json::parse(app::json_of({}, comparisons)).at("passed") == false);
}

} // namespace ember::test
