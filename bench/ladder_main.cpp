// ember-ladder: verifies the rungs of the case study, times them, and prints what each gains.

#include "cli/flags.hpp"
#include "cli/values.hpp"
#include "exit_status.hpp"
#include "plan.hpp"
#include "runner.hpp"
#include "samples.hpp"

#include <algorithm>
#include <iostream>

namespace ember::bench {
namespace {

using ladder::Rung;
using ladder::rungs;

constexpr int rounds = 3;
constexpr std::string_view line_format =
    "{:>2}  {:<28} {:<10} {:>4}  {:>8} {:>7} {:>7}  {:>8} {:>7} {:>7}\n";

struct Request {
    std::vector<Rung> shown{rungs().begin(), rungs().end()};
    KernelOptions options;
};

const Rung& rung_called(std::string_view id) {
    // The files' names have a leading zero.
    std::string wanted = app::normalised(id);
    wanted.erase(0, wanted.find_first_not_of('0'));
    const auto found = std::ranges::find(rungs(), wanted, &Rung::id);
    if (found == rungs().end()) {
        std::vector<std::string_view> ids(rungs().size());
        std::ranges::transform(rungs(), ids.begin(), &Rung::id);
        throw app::UsageError(
            fmt::format("there is no rung '{}'; choose from {}", id, fmt::join(ids, ", ")));
    }
    return *found;
}

/// Returns nothing if it printed the help.
std::optional<Request> read_request(int argc, char** argv) {
    Request request;
    CLI::App program("Verifies and times the rungs of docs/case-study.", "ember-ladder");
    program.allow_extras()->option_defaults()->ignore_case();
    const app::FlagGroup flags{.command = program, .heading = "OPTIONS"};
    flags.add("rung", "ID", "1 to 10, or a, b or c for an idea that lost (default: all)",
              [&](app::Text id) { request.shown = {rung_called(id)}; });
    flags.add_isa(request.options.isa);
    try {
        program.parse(argc, argv);
    } catch (const CLI::Success&) {
        std::cout << program.help();
        return std::nullopt;
    } catch (const CLI::ParseError& error) {
        throw app::UsageError(error.what());
    }
    app::refuse_unknown_arguments(program);
    return request;
}

/// The rungs shown, those that they build on, and their ceilings.
std::vector<Subject> subjects_for(const Request& request) {
    std::vector<Subject> subjects;
    const auto add = [&](const Rung& rung) {
        for (const Subject& subject : plan_rung(rung, request.options)) {
            subjects.push_back(plan_ceiling(subject.grid.value_or(Size{}), subject.threads));
            subjects.push_back(subject);
        }
    };
    for (const Rung& rung : request.shown) {
        add(rung);
        if (!rung.builds_on.empty()) {
            add(rung_called(rung.builds_on));
        }
    }
    return in_running_order(std::move(subjects));
}

class Table {
public:
    Table(const KernelOptions& options, const std::vector<Run>& runs)
        : options_(options), samples_(samples_by_name(runs)) {}

    static std::string header() {
        return fmt::format("{:50}{:^24}  {:^24}\n", "", "3840x2160", "16384x16384") +
               fmt::format(line_format, "", "", "verify", "over", "Gcells/s", "gain", "ceiling",
                           "Gcells/s", "gain", "ceiling");
    }

    std::string line_of(const Rung& rung) {
        if (!rung.obstacle.empty()) {
            return fmt::format("{:>2}  {:<28} skipped: {}\n", rung.id, rung.summary, rung.obstacle);
        }
        const std::string& verdict = samples_[plan_rung(rung, options_).front().name()].note;
        const Figures cached = figures_of(rung, standard_grid);
        const Figures huge = figures_of(rung, huge_grid);
        return fmt::format(line_format, rung.id, rung.summary, verdict, rung.builds_on, cached.rate,
                           cached.gain, cached.share, huge.rate, huge.gain, huge.share);
    }

private:
    struct Figures {
        std::string rate;
        std::string gain;
        std::string share;
    };

    Figures figures_of(const Rung& rung, Size grid) {
        const double rate = rate_of(rung, grid);
        const auto against = [&](double other, double scale, const char* unit) {
            return rate > 0 && other > 0 ? figure(scale * rate / other) + unit : "";
        };
        const int threads = Engine{rise_rule, rung.kernel, options_}.threads();
        const double before =
            rung.builds_on.empty() ? 0 : rate_of(rung_called(rung.builds_on), grid);
        return {.rate = figure(rate / 1e9),
                .gain = against(before, 1, "x"),
                .share = against(rate_of(plan_ceiling(grid, threads)), 100, "%")};
    }

    /// 0 if it was not measured.
    double rate_of(const Rung& rung, Size grid) {
        const std::vector<Subject> subjects = plan_rung(rung, options_);
        const auto found = std::ranges::find(subjects, std::optional(grid), &Subject::grid);
        return found == subjects.end() ? 0 : rate_of(*found);
    }

    double rate_of(const Subject& subject) {
        return median(samples_[subject.name()].cells_per_second);
    }

    KernelOptions options_;
    std::map<std::string, Samples> samples_;
};

int climb(const Request& request) {
    initialise_library({}, false);
    stop_timing_on_signals();
    Settings settings;
    settings.rounds = rounds;
    Collector collector(nullptr);
    Runner(settings, subjects_for(request)).run_all(collector);

    Table table(request.options, collector.runs());
    std::cout << Table::header();
    for (const Rung& rung : request.shown) {
        std::cout << table.line_of(rung);
    }
    std::cout << fmt::format(
        "\nMedians of {} rounds, with {}. The ceiling is memory's, on as many threads.\n", rounds,
        name_of(request.options.isa));
    return conclude(collector.runs());
}

} // namespace
} // namespace ember::bench

int main(int argc, char** argv) {
    return ember::app::exit_status_of("ember-ladder", [&] {
        const auto request = ember::bench::read_request(argc, argv);
        return request ? ember::bench::climb(*request) : 0;
    });
}
