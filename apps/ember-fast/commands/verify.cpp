#include "commands/commands.hpp"
#include "commands/verify_report.hpp"
#include "system/standard_output.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>

namespace ember::app {
namespace {

/// Shows on stderr what is being checked: one line each, or on a terminal one that is rewritten.
class Progress {
public:
    void begin(const Rule& rule, const KernelEntry& kernel) {
        subject_ = fmt::format("checking {} on {}", kernel.name, rule.name);
        show(is_terminal_ ? subject_ : subject_ + "\n");
    }

    void update(int runs_done, int runs_planned) const {
        if (is_terminal_) {
            show(fmt::format("{}: run {} of {}", subject_, runs_done, runs_planned));
        }
    }

    void clear() const { show(""); }

private:
    void show(const std::string& text) const {
        std::fputs(((is_terminal_ ? "\r\x1b[K" : "") + text).c_str(), stderr);
    }

    bool is_terminal_ = isatty(STDERR_FILENO) != 0;
    std::string subject_;
};

std::vector<Rule> rules_to_check(const Options& options) {
    return options.rule_given ? std::vector{options.rule} : std::vector(rules.begin(), rules.end());
}

std::vector<KernelEntry> kernels_to_check(const Options& options) {
    if (options.kernel_given) {
        return {options.kernel};
    }
    std::vector<KernelEntry> fast(kernels().begin(), kernels().end());
    std::erase_if(fast, [](const KernelEntry& kernel) { return kernel.name == "reference"; });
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
        .progress = [&](int done, int planned) { progress.update(done, planned); },
    };

    print_table(table_introduction(options));
    std::vector<Comparison> comparisons;
    for (const Rule& rule : rules_to_check(options)) {
        Verifier verifier(rule, verify_options);
        for (const KernelEntry& kernel : kernels_to_check(options)) {
            progress.begin(rule, kernel);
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
