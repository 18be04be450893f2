#pragma once

#include <ember/kernels/registry.hpp>
#include <ember/verify/exact.hpp>
#include <ember/verify/survey.hpp>
#include <ember/verify/tost.hpp>

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace ember {

/// The most often that a right kernel fails on one rule. The sample grows until this holds.
inline constexpr double allowed_false_failure_rate = 0.0001;

struct Finding {
    /// Its value is the reference's mean.
    Statistic statistic;
    /// Of the kernel's value less the reference's.
    EquivalenceTest test;
};

/// How one kernel compares with the reference on one rule.
struct Verification {
    std::vector<Finding> findings;
    int runs = 0;
    /// How often a right kernel would fail any of the findings with this many runs.
    double false_failure_rate = 1;
    /// Empty for a kernel with its own generator.
    std::optional<ExactCheck> exact;

    [[nodiscard]] bool has_enough_runs() const {
        return false_failure_rate <= allowed_false_failure_rate;
    }
    /// The worst of the findings. Too small a sample is inconclusive.
    [[nodiscard]] Verdict statistical_verdict() const;
    [[nodiscard]] bool passed() const;
};

struct VerifyOptions {
    std::uint64_t seed = 0;
    /// The instruction set of the statistical runs, and the threads that share them.
    KernelOptions kernel{};
    /// Told of each finished run, by one thread at a time. The plan may grow once.
    std::function<void(int runs_done, int runs_planned)> progress = [](int, int) {};
};

/// Compares kernels with the reference on one rule. docs/equivalence.md has the method.
class Verifier {
public:
    Verifier(const Rule& rule, VerifyOptions options);

    [[nodiscard]] Verification check(const KernelEntry& entry);

private:
    using Runs = std::vector<std::vector<Statistic>>;

    /// Extends both `runs` and the reference's runs to `count`.
    void run_up_to(int count, const KernelEntry& entry, Runs& runs);
    [[nodiscard]] Verification compare(const Runs& runs) const;

    Rule rule_;
    VerifyOptions options_;
    /// They take most of the time, and serve every kernel.
    Runs reference_runs_;
};

} // namespace ember
