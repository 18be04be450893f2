#pragma once

#include "settings.hpp"
#include "subject.hpp"
#include "system/progress.hpp"
#include "verdicts.hpp"

#include <benchmark/benchmark.h>

#include <memory>
#include <vector>

namespace ember::bench {

/// From now on Ctrl-C, SIGTERM and SIGHUP make the remaining rows skip themselves.
void stop_timing_on_signals();

/// The signal that did so, or 0.
[[nodiscard]] int stop_signal();

/// The message of a row that was skipped for that reason.
inline constexpr std::string_view interrupted = "interrupted";

/// Registers every row with Google Benchmark, round after round. Its own interleaving is random,
/// and so could not pair the samples of two rows.
class Runner {
public:
    Runner(const Settings& settings, std::vector<Subject> subjects)
        : settings_(settings), subjects_(std::move(subjects)) {}

    /// Returns false if --benchmark_filter matches no row.
    bool run_all(benchmark::BenchmarkReporter& reporter);

private:
    void run(benchmark::State& state, const Subject& subject, int round);
    void prepare(const Subject& subject, int round);
    void time_batches(benchmark::State& state);

    const Settings& settings_;
    std::vector<Subject> subjects_;
    Verdicts verdicts_;
    app::Progress progress_;

    /// Google Benchmark calls a row several times while it settles on a number of iterations.
    const Subject* current_subject_ = nullptr;
    int current_round_ = -1;
    std::unique_ptr<Workload> workload_;
    std::string_view verdict_;
};

} // namespace ember::bench
