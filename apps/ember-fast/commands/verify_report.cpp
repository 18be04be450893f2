#include "commands/verify_report.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <utility>

namespace ember::app {
namespace {

constexpr const char* columns = "  {:<21}{:>5}  {:<18}{:>9}  {:<18}{:>7}  {}\n";

struct Family {
    const Finding* worst;
    int tests;
};

auto badness(const Finding& finding) {
    const EquivalenceTest& test = finding.test;
    return std::pair(test.verdict(), std::max(test.high, -test.low) / test.margin);
}

std::vector<Family> families_of(const std::vector<Finding>& findings) {
    const auto name_of_family = [](const Family& family) { return family.worst->statistic.family; };
    std::vector<Family> families;
    for (const Finding& finding : findings) {
        const auto family = std::ranges::find(families, finding.statistic.family, name_of_family);
        if (family == families.end()) {
            families.push_back({.worst = &finding, .tests = 1});
            continue;
        }
        ++family->tests;
        if (badness(finding) > badness(*family->worst)) {
            family->worst = &finding;
        }
    }
    return families;
}

std::string line_of(const Family& family) {
    const auto& [statistic, test] = *family.worst;
    return fmt::format(columns, statistic.family, family.tests, statistic.name,
                       fmt::format("{:+.4f}", test.estimate),
                       fmt::format("{:+.4f} .. {:+.4f}", test.low, test.high), test.margin,
                       name_of(test.verdict()));
}

std::string describe(const std::optional<ExactCheck>& exact) {
    if (!exact) {
        return "not checked, as the kernel has its own generator";
    }
    if (!exact->difference.empty()) {
        return "different with " + exact->difference;
    }
    return fmt::format("identical in {} cells, sides {}included", exact->cells,
                       exact->most_bands > 1 ? "and band boundaries " : "");
}

double suite_false_failure_rate(std::span<const Comparison> comparisons) {
    return allowed_false_failure_rate * static_cast<double>(comparisons.size());
}

nlohmann::ordered_json json_of(const Comparison& comparison) {
    const Verification& verification = comparison.verification;
    nlohmann::ordered_json json{{"rule", comparison.rule},
                                {"kernel", comparison.kernel},
                                {"passed", verification.passed()},
                                {"runs", verification.runs},
                                {"false_failure_rate", verification.false_failure_rate},
                                {"exact", nullptr}};
    if (const auto& exact = verification.exact) {
        json["exact"] = {{"cells", exact->cells},
                         {"most_bands", exact->most_bands},
                         {"difference", exact->difference}};
    }
    for (const auto& [statistic, test] : verification.findings) {
        json["statistics"].push_back({{"family", statistic.family},
                                      {"name", statistic.name},
                                      {"reference", statistic.value},
                                      {"estimate", test.estimate},
                                      {"low", test.low},
                                      {"high", test.high},
                                      {"margin", test.margin},
                                      {"verdict", name_of(test.verdict())}});
    }
    return json;
}

} // namespace

std::int64_t count_failures(std::span<const Comparison> comparisons) {
    return std::ranges::count(comparisons, false,
                              [](const Comparison& one) { return one.verification.passed(); });
}

std::string table_introduction(const Options& options) {
    return fmt::format(
        "Seed {}, {}. Each estimate is the kernel's figure less the reference's.\n"
        "The two are equivalent if the whole interval lies within the margin of 0.\n",
        options.seed, name_of(options.kernel_options.isa));
}

std::string table_of(const Comparison& comparison) {
    const Verification& verification = comparison.verification;
    std::string text = fmt::format("\n{} on {}: {}\n", comparison.kernel, comparison.rule,
                                   verification.passed() ? "PASS" : "FAIL");
    text += fmt::format(columns, "statistic", "tests", "the worst", "estimate", "interval",
                        "margin", "verdict");
    for (const Family& family : families_of(verification.findings)) {
        text += line_of(family);
    }
    text += fmt::format("  sample: {} pairs of runs, {} for a false-failure rate of {:g}%\n",
                        verification.runs, verification.has_enough_runs() ? "enough" : "too few",
                        100 * allowed_false_failure_rate);
    return text + fmt::format("  bit for bit: {}\n", describe(verification.exact));
}

std::string table_conclusion(const Options& options, std::span<const Comparison> comparisons) {
    const std::int64_t failures = count_failures(comparisons);
    return fmt::format(
        "\n{}: {} of {} passed. To replay, add --seed {}\n"
        "A kernel that is off by a margin passes at most {:g}% of the time, and right kernels\n"
        "fail at most {:g}% of the time.\n",
        failures == 0 ? "PASS" : "FAIL", std::ssize(comparisons) - failures, comparisons.size(),
        options.seed, 100 * false_pass_rate, 100 * suite_false_failure_rate(comparisons));
}

std::string json_of(const Options& options, std::span<const Comparison> comparisons) {
    nlohmann::ordered_json json{{"passed", count_failures(comparisons) == 0},
                                {"seed", options.seed},
                                {"isa", name_of(options.kernel_options.isa)},
                                {"false_pass_rate", false_pass_rate},
                                {"false_failure_rate", suite_false_failure_rate(comparisons)}};
    for (const Comparison& comparison : comparisons) {
        json["comparisons"].push_back(json_of(comparison));
    }
    return json.dump(2) + "\n";
}

} // namespace ember::app
