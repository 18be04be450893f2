#include "exit_status.hpp"
#include "machine.hpp"
#include "plan.hpp"
#include "results.hpp"
#include "runner.hpp"
#include "samples.hpp"
#include "table.hpp"

#include <iostream>

namespace ember::bench {
namespace {

/// Null unless --benchmark_format asks for something other than a table.
benchmark::BenchmarkReporter* requested_display() {
    benchmark::BenchmarkReporter* const display = benchmark::CreateDefaultDisplayReporter();
    return dynamic_cast<benchmark::ConsoleReporter*>(display) == nullptr ? display : nullptr;
}

/// Returns the exit status.
int measure(const Settings& settings) {
    stop_timing_on_signals();
    std::optional<ResultFile> file;
    if (!settings.save_as.empty()) {
        file.emplace(settings.save_as);
    }
    describe_run(settings);

    const std::vector<Subject> subjects = plan(settings);
    Collector collector(requested_display());
    const bool matched = Runner(settings, subjects).run_all(collector);

    const std::vector<Run>& runs = collector.runs();
    if (collector.has_begun() && runs.empty() && stop_signal() == 0) {
        throw app::UsageError("the --benchmark_ flags left nothing to time");
    }
    if (file && !runs.empty()) {
        file->save(runs);
    } else if (requested_display() == nullptr && !runs.empty()) {
        std::cout << table_of(subjects, runs);
    }
    return matched ? conclude(runs) : 2;
}

} // namespace
} // namespace ember::bench

int main(int argc, char** argv) {
    return ember::app::exit_status_of("ember-bench", [&] {
        const auto settings = ember::bench::read_flags(argc, argv);
        return settings ? ember::bench::measure(*settings) : 0;
    });
}
