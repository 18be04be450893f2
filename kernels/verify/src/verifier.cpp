#include <ember/core/arithmetic.hpp>
#include <ember/kernels/reference.hpp>
#include <ember/verify/verifier.hpp>

#include <algorithm>
#include <mutex>
#include <utility>

namespace ember {
namespace {

// A kernel that needs more is far noisier than the reference, and so not like it.
constexpr int most_runs = 10 * pilot_runs;

// The surveyed grids are too small to be split otherwise.
constexpr int forced_band_rows = 16;

// Not the stream of the `reference` in the registry, which would pass by being identical.
constexpr std::uint64_t yardstick_stream = 1;

/// The sum over the findings bounds the rate for them all, however they are correlated.
double false_failure_rate(const std::vector<Finding>& findings, int runs) {
    double rate = 0;
    for (const Finding& finding : findings) {
        rate += finding.test.false_failure_rate(runs);
    }
    return std::min(rate, 1.0);
}

int runs_needed(const std::vector<Finding>& findings) {
    int runs = pilot_runs;
    while (runs < most_runs && false_failure_rate(findings, runs) > allowed_false_failure_rate) {
        ++runs;
    }
    return runs;
}

} // namespace

Verdict Verification::statistical_verdict() const {
    Verdict worst = has_enough_runs() ? Verdict::equivalent : Verdict::inconclusive;
    for (const Finding& finding : findings) {
        worst = std::max(worst, finding.test.verdict());
    }
    return worst;
}

bool Verification::passed() const {
    return statistical_verdict() == Verdict::equivalent && (!exact || exact->difference.empty());
}

Verifier::Verifier(const Rule& rule, VerifyOptions options)
    : rule_(rule), options_(std::move(options)) {}

Verification Verifier::check(const KernelEntry& entry) {
    Runs runs;
    run_up_to(pilot_runs, entry, runs);
    Verification verification = compare(runs);

    // Stopping at a proven difference can only turn a pass into a failure.
    if (verification.statistical_verdict() != Verdict::different) {
        run_up_to(runs_needed(verification.findings), entry, runs);
        verification = compare(runs);
    }
    if (entry.uses_fast_draws) {
        verification.exact = check_exactly(entry, rule_, options_.seed);
    }
    return verification;
}

void Verifier::run_up_to(int count, const KernelEntry& entry, Runs& runs) {
    const int first = static_cast<int>(runs.size());
    runs.resize(count);
    reference_runs_.resize(std::max(reference_runs_.size(), runs.size()));

    KernelOptions in_bands = options_.kernel;
    in_bands.bands.band_rows = forced_band_rows;
    std::mutex progress_mutex;
    int done = first;

    const auto run_pair = [&](int run) {
        // A pair shares its seed, and so the field of `blaze`.
        const std::uint64_t seed = derive_key(options_.seed, run);
        runs[run] = survey_run(*entry.make(in_bands), rule_, seed);
        if (reference_runs_[run].empty()) {
            const auto reference =
                make_reference_kernel(std::make_unique<StandardDraws>(yardstick_stream));
            reference_runs_[run] = survey_run(*reference, rule_, seed);
        }
        const std::scoped_lock lock(progress_mutex);
        options_.progress(++done, count);
    };
    if (first < count) {
        BandRunner({.threads = options_.kernel.bands.threads, .band_rows = 1})
            .run({first, count}, 1, [&](Range one) { run_pair(one.begin); });
    }
}

Verification Verifier::compare(const Runs& runs) const {
    Verification verification;
    verification.runs = static_cast<int>(runs.size());

    std::vector<double> differences(runs.size());
    for (std::size_t figure = 0; figure < runs.front().size(); ++figure) {
        Statistic statistic = runs.front()[figure];
        statistic.value = 0;
        for (std::size_t run = 0; run < runs.size(); ++run) {
            const double reference = reference_runs_[run][figure].value;
            differences[run] = runs[run][figure].value - reference;
            statistic.value += reference / verification.runs;
        }
        verification.findings.push_back({statistic, {differences, statistic.margin}});
    }
    verification.false_failure_rate = false_failure_rate(verification.findings, verification.runs);
    return verification;
}

} // namespace ember
