#include "settings.hpp"

#include "cli/flags.hpp"
#include "cli/values.hpp"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <iostream>
#include <iterator>

namespace ember::bench {
namespace {

using namespace app;

constexpr int max_rounds = 1000;

/// Adds a flag that takes a list, separated by commas or by giving it again.
template <class Value, class Parse>
void add_list(const FlagGroup& flags, Text name, Text placeholder, Text help,
              std::vector<Value>& values, Parse parse) {
    const auto store = [&values, parse](Text text) {
        values.clear();
        for (const std::string& item : CLI::detail::split(text, ',')) {
            values.push_back(parse(item));
        }
    };
    flags.add(name, placeholder, help, store)->join(',');
}

void add_flags(CLI::App& program, Settings& settings) {
    const FlagGroup rows{.command = program, .heading = "Rows"};
    add_list(rows, "--rule", "NAME,...", listed(rules), settings.rules,
             [](Text text) { return choose(text, rules); });
    add_list(rows, "--kernel", "NAME,...", listed(kernels()), settings.kernels,
             [](Text text) { return choose(text, kernels()); });
    add_list(rows, "--grid", "WxH,...", "Time these sizes instead of the suite's own",
             settings.grids, [](Text text) { return parse_size(text, max_side); });
    rows.add_threads(settings.threads);

    const FlagGroup run{.command = program, .heading = "Run"};
    run.add("--rounds", "N", "How often to go through all the rows", [&](Text text) {
        settings.rounds = static_cast<int>(parse_whole(text, 1, max_rounds));
    });
    run.add("--save", "FILE", "Write the results to a new file, as JSON",
            [&](Text text) { settings.save_as = text; });
    program
        .add_flag("--quick", settings.quick,
                  "Time each row briefly, without the ladder or 1 GB grids")
        ->group(run.heading);
    program
        .add_flag_callback(
            "--no-verify", [&] { settings.verify = false; },
            "Time the kernels without checking them first")
        ->group(run.heading);
}

void refuse_empty_run(const Settings& settings) {
    for (const Size grid : settings.grids) {
        if (grid.height < 2) {
            throw UsageError("--grid: one row is only the source, and leaves nothing to time");
        }
    }
    const auto has_a_kernel = [&](const Rule& rule) {
        return std::ranges::any_of(settings.kernels,
                                   [&](const KernelEntry& kernel) { return kernel.covers(rule); });
    };
    if (std::ranges::none_of(settings.rules, has_a_kernel)) {
        throw UsageError(fmt::format("no kernel of {} covers {}", listed(settings.kernels),
                                     listed(settings.rules)));
    }
}

} // namespace

void initialise_library(std::vector<std::string> flags, bool quick) {
    flags.insert(flags.begin(),
                 quick ? "--benchmark_min_time=0.01s" : "--benchmark_min_time=0.05s");
    // The library keeps this pointer.
    static std::string program = "ember-bench";
    std::vector<char*> arguments{program.data()};
    for (std::string& flag : flags) {
        arguments.push_back(flag.data());
    }
    int count = static_cast<int>(arguments.size());
    // Left to itself, the library would answer a bad value with its help and status 0.
    benchmark::Initialize(&count, arguments.data(), [] {
        throw UsageError("a --benchmark_ flag has a bad value; --help lists the choices");
    });
    if (count > 1) {
        throw UsageError(fmt::format("'{}' is unknown, or lacks its =VALUE; --help lists the flags",
                                     arguments[1]));
    }
}

std::optional<Settings> read_flags(int argc, char** argv) {
    Settings settings;
    CLI::App program("Times the kernels beside two baselines and the memory ceiling.",
                     "ember-bench");
    program.allow_extras()->option_defaults()->ignore_case();
    add_flags(program, settings);
    try {
        program.parse(argc, argv);
    } catch (const CLI::Success&) {
        std::cout << program.help() << "\nIt takes Google Benchmark's flags too:\n\n" << std::flush;
        benchmark::PrintDefaultHelp();
        return std::nullopt;
    } catch (const CLI::ParseError& error) {
        throw UsageError(fmt::format("{}; --help lists the flags", error.what()));
    }
    initialise_library(program.remaining(), settings.quick);
    refuse_empty_run(settings);
    return settings;
}

} // namespace ember::bench
