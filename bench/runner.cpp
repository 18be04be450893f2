#include "runner.hpp"

#include "system/memory.hpp"

#include <ember/core/simulation.hpp>

#include <atomic>
#include <csignal>
#include <new>

namespace ember::bench {
namespace {

std::atomic<int> received_signal = 0;

/// With room to spare, so that the machine does not start to swap.
bool fits_in_memory(const Subject& subject) {
    const Rule& rule = subject.engine ? subject.engine->rule : rise_rule;
    const int grids = subject.kind == "rung" ? 2 : 1;
    return !subject.grid ||
           grids * Simulation::bytes_for(rule, *subject.grid) < app::available_memory() / 5 * 4;
}

void report(benchmark::State& state, const Tally& tally) {
    using benchmark::Counter;
    const auto add = [&](const char* name, auto total, Counter::Flags flags) {
        if (total > 0) {
            state.counters[name] = {static_cast<double>(total), flags};
        }
    };
    add("cells_per_second", tally.cells, Counter::kIsRate);
    add("operations_per_second", tally.operations, Counter::kIsRate);
    add("bytes", tally.bytes, Counter::kAvgIterations);
    add("instructions", tally.instructions, Counter::kAvgIterations);
    add("cpu_seconds", tally.cpu.count(), Counter::kAvgIterations);
    add("lag_seconds", tally.lag.count(), Counter::kAvgIterations);
    add("field_seconds", tally.field.count(), Counter::kAvgIterations);
    add("step_seconds", tally.step.count(), Counter::kAvgIterations);
    add("viewport_seconds", tally.viewport.count(), Counter::kAvgIterations);
    add("encode_seconds", tally.encode.count(), Counter::kAvgIterations);
}

} // namespace

void stop_timing_on_signals() {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        // nohup's choice stands.
        if (std::signal(signal, [](int number) { received_signal = number; }) == SIG_IGN &&
            signal == SIGHUP) {
            std::signal(signal, SIG_IGN);
        }
    }
}

int stop_signal() {
    return received_signal;
}

bool Runner::run_all(benchmark::BenchmarkReporter& reporter) {
    for (int round = 0; round < settings_.rounds; ++round) {
        for (const Subject& subject : subjects_) {
            const auto run_row = [this, &subject, round](benchmark::State& state) {
                run(state, subject, round);
            };
            benchmark::RegisterBenchmark(subject.name(), run_row)
                ->UseManualTime()
                ->Unit(benchmark::kMillisecond);
        }
    }
    const bool matched = benchmark::RunSpecifiedBenchmarks(&reporter) > 0;
    benchmark::ClearRegisteredBenchmarks();
    progress_.clear();
    return matched;
}

void Runner::run(benchmark::State& state, const Subject& subject, int round) {
    state.counters["round"] = round;
    try {
        if (stop_signal() == 0 && (&subject != current_subject_ || round != current_round_)) {
            prepare(subject, round);
        }
        if (stop_signal() == 0) {
            state.SetLabel(std::string(verdict_));
            time_batches(state);
        }
    } catch (const std::bad_alloc&) {
        state.SkipWithMessage("does not fit in memory");
    } catch (const Unavailable& reason) {
        state.SkipWithMessage(reason.what());
    } catch (const std::exception& error) {
        // Ctrl-C ends a child process too, and that is no fault of the row.
        if (stop_signal() == 0) {
            state.SkipWithError(error.what());
        }
    }
    if (stop_signal() != 0) {
        state.SkipWithMessage(std::string(interrupted));
    }
}

void Runner::prepare(const Subject& subject, int round) {
    if (round != current_round_) {
        current_round_ = round;
        progress_.begin(fmt::format("round {} of {}", round + 1, settings_.rounds));
    }
    workload_.reset();
    current_subject_ = nullptr;
    if (!fits_in_memory(subject)) {
        throw std::bad_alloc();
    }

    const auto show = [&](std::string_view activity) {
        progress_.update(fmt::format("row {} of {}, {} {}", &subject - subjects_.data() + 1,
                                     subjects_.size(), activity, subject.name()));
    };
    verdict_ = "";
    if (subject.engine) {
        show("checking");
        verdict_ = settings_.verify ? verdicts_.of(*subject.engine) : verdict::unchecked;
    }
    if (subject.is_wrong && settings_.verify) {
        verdict_ = verdict_ == verdict::failed ? verdict::rejected : verdict::failed;
    }
    show("timing");
    workload_ = subject.make_workload();
    current_subject_ = &subject;
}

void Runner::time_batches(benchmark::State& state) {
    Tally tally;
    const int iterations = workload_->iterations_per_batch();
    while (stop_signal() == 0 && state.KeepRunningBatch(iterations)) {
        workload_->get_ready();
        const app::Seconds start = app::now();
        workload_->run_batch(tally);
        state.SetIterationTime((app::now() - start).count());
    }
    report(state, tally);
}

} // namespace ember::bench
