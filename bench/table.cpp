#include "table.hpp"

#include <boost/math/statistics/univariate_statistics.hpp>

#include <algorithm>
#include <map>

namespace ember::bench {
namespace {

constexpr std::string_view line_format =
    "{:<24} {:<9} {:<9} {:<6} {:>3} {:>11} {:>8} {:>8} {:>8}  {}\n";

/// A row's runs.
struct Samples {
    std::vector<double> milliseconds;
    std::vector<double> cells_per_second;
    /// Its verdict, or why it was skipped.
    std::string note;
};

std::map<std::string, Samples> samples_by_name(const std::vector<Run>& runs) {
    std::map<std::string, Samples> all;
    for (const Run& run : runs) {
        Samples& samples = all[run.run_name.function_name];
        samples.note = run.skip_message.empty() ? run.report_label : run.skip_message;
        if (!run.skip_message.empty()) {
            continue;
        }
        samples.milliseconds.push_back(run.GetAdjustedRealTime());
        if (const auto rate = run.counters.find("cells_per_second"); rate != run.counters.end()) {
            samples.cells_per_second.push_back(rate->second);
        }
    }
    return all;
}

/// 0 if there are no values.
double median(std::vector<double> values) {
    return values.empty() ? 0 : boost::math::statistics::median(values);
}

std::string figure(double value) {
    if (value == 0) {
        return "";
    }
    return value < 1000 ? fmt::format("{:.3g}", value) : fmt::format("{:.0f}", value);
}

std::string line_of(const Subject& subject, const Samples& samples, double baseline_rate) {
    const std::optional<Engine>& engine = subject.engine;
    const double rate = median(samples.cells_per_second);
    return fmt::format(
        line_format, fmt::format("{} {}", subject.kind, subject.variant),
        engine ? engine->rule.name : "", engine ? engine->kernel.name : "",
        engine && engine->kernel.vectorised ? name_of(engine->options.isa) : "", subject.threads,
        subject.grid ? fmt::format("{}x{}", subject.grid->width, subject.grid->height) : "",
        figure(median(samples.milliseconds)), figure(rate / 1e9),
        figure(baseline_rate > 0 ? rate / baseline_rate : 0), samples.note);
}

} // namespace

std::string table_of(std::vector<Subject> subjects, const std::vector<Run>& runs) {
    std::map<std::string, Samples> samples = samples_by_name(runs);
    std::erase_if(subjects,
                  [&](const Subject& subject) { return !samples.contains(subject.name()); });
    std::ranges::stable_sort(subjects, {}, &Subject::kind);

    const auto baseline = std::ranges::find(subjects, "xorshift", &Subject::variant);
    const double baseline_rate =
        baseline == subjects.end() ? 0 : median(samples[baseline->name()].cells_per_second);

    std::string table = fmt::format(line_format, "", "rule", "kernel", "isa", "thr", "grid", "ms",
                                    "Gcells/s", "speed-up", "verify");
    for (const Subject& subject : subjects) {
        table += line_of(subject, samples[subject.name()], baseline_rate);
    }
    return table + "\nms is for one step or frame. The speed-up is over the xorshift baseline.\n";
}

} // namespace ember::bench
