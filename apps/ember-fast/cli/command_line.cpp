#include "cli/command_line.hpp"

#include "cli/fire_flags.hpp"
#include "cli/program.hpp"
#include "usage_error.hpp"

#include <utility>

namespace ember::app {
namespace {

constexpr const char* examples = R"(Press ? for the keys, and q, Esc or Ctrl-C to quit.

Examples:
  ember-fast                                     a fire that fills the terminal
  ember-fast --grid 16384x9216 --stats           151 million cells
  ember-fast --graphics pixels                   real pixels, by kitty or sixel
  ember-fast --rule rise --duration 5 > fire.txt frames that cat replays
  ember-fast record --grid 3840x2160 -o fire.png a picture)";

} // namespace

Invocation parse_command_line(std::vector<std::string> arguments) {
    Invocation invocation;
    Options& options = invocation.options;

    CLI::App burn("The DOOM fire, on SIMD and every core.", "ember-fast");
    prepare_program(burn, options);
    add_burn_flags(burn, options);

    CLI::App& record = *burn.add_subcommand("record", "Write the fire to a file");
    add_record_flags(record, options);
    record.footer("A .npy file holds the heat of every frame, and a .png file shows the last.\n"
                  "For these --frames defaults to 1, and for .gif and .y4m to five seconds.\n"
                  "Without --warmup, all but .npy show a developed fire.");

    CLI::App& verify = *burn.add_subcommand("verify", "Prove that the kernels make the same fire");
    add_kernel_flags(verify, options, "all");
    verify.add_flag("--json", options.json, "Print every statistic, as JSON");
    verify.footer("Each kernel is compared with reference, which is itself checked only if named.\n"
                  "The exit status is 1 if one fails.");

    CLI::App& term_bench = *burn.add_subcommand("term-bench", "Time this terminal on fixed frames");
    add_term_bench_flags(term_bench, options);
    term_bench.footer("It measures how fast the terminal parses, not how fast it displays.");

    CLI::App& list =
        *burn.add_subcommand("list", "Show the rules, kernels, palettes and instruction sets");
    list.add_flag("--json", options.json, "Print JSON");
    burn.footer(examples);

    if (auto text = parse_program(burn, options, std::move(arguments))) {
        return {.command = Command::print_text, .options = {}, .text = std::move(*text)};
    }
    if (record.parsed()) {
        // Not left to CLI11, which would report this before a mistyped flag.
        if (options.output.empty()) {
            throw UsageError("record needs --output FILE");
        }
        invocation.command = Command::record;
    } else if (term_bench.parsed()) {
        invocation.command = Command::term_bench;
    } else if (verify.parsed()) {
        invocation.command = Command::verify;
    } else if (list.parsed()) {
        invocation.command = Command::list;
    }
    return invocation;
}

} // namespace ember::app
