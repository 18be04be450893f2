#include "table.hpp"

#include "samples.hpp"

#include <algorithm>
#include <map>

namespace ember::bench {
namespace {

constexpr std::string_view line_format =
    "{:<21} {:<9} {:<15} {:<6} {:>3} {:>11} {:>8} {:>8} {:>8}  {}\n";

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
    return table + "\nms is for one step or frame. The speed-up is over the xorshift baseline, if "
                   "it ran.\n";
}

} // namespace ember::bench
