#include "commands/commands.hpp"
#include "commands/verify_report.hpp"
#include "system/progress.hpp"
#include "system/standard_output.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ember::app {
namespace {

std::vector<Rule> rules_to_check(const Options& options) {
    return options.rule_given ? std::vector{options.rule} : std::vector(rules.begin(), rules.end());
}

std::vector<KernelEntry> kernels_to_check(const Options& options, const Rule& rule) {
    if (options.kernel_given) {
        return {options.kernel};
    }
    std::vector<KernelEntry> fast(kernels().begin(), kernels().end());
    std::erase_if(fast, [&](const KernelEntry& kernel) {
        return kernel.name == "reference" || !kernel.covers(rule);
    });
    return fast;
}

} // namespace

bool verify(const Options& options) {
    const auto print_table = [&](const std::string& text) {
        return options.json || write_to_stdout(text);
    };
    Progress progress;
    const VerifyOptions verify_options{
        .seed = options.seed,
        .kernel = options.kernel_options,
        .progress =
            [&](int done, int planned) {
                progress.update(fmt::format("run {} of {}", done, planned));
            },
    };

    print_table(table_introduction(options));
    std::vector<Comparison> comparisons;
    for (const Rule& rule : rules_to_check(options)) {
        Verifier verifier(rule, verify_options);
        for (const KernelEntry& kernel : kernels_to_check(options, rule)) {
            progress.begin(fmt::format("checking {} on {}", kernel.name, rule.name));
            comparisons.push_back({rule.name, kernel.name, verifier.check(kernel)});
            progress.clear();
            if (!print_table(table_of(comparisons.back()))) {
                return false; // Nobody is reading, and the rest is unproven.
            }
        }
    }
    write_to_stdout(options.json ? json_of(options, comparisons)
                                 : table_conclusion(options, comparisons));
    return count_failures(comparisons) == 0;
}

} // namespace ember::app
