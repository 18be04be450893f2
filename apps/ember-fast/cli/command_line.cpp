#include "cli/command_line.hpp"

#include "cli/flags.hpp"
#include "cli/values.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <random>
#include <sstream>

namespace ember::app {
namespace {

constexpr std::int64_t max_steps = 1'000'000'000'000;
constexpr double min_seconds = 0.001;
constexpr double max_seconds = 1e9;
constexpr double max_fps = 1e6;

constexpr const char* examples = R"(Press q, Esc or Ctrl-C to quit.

Examples:
  ember-fast                                     a fire that fills the terminal
  ember-fast --grid 16384x9216 --stats           151 million cells
  ember-fast --rule rise --duration 5 > fire.txt frames that cat replays
  ember-fast record --grid 3840x2160 -o fire.png a picture)";

struct ColorChoice {
    std::string_view name;
    std::optional<ColorMode> mode;
};

constexpr std::array color_choices{
    ColorChoice{.name = "auto", .mode = std::nullopt},
    ColorChoice{.name = "truecolor", .mode = ColorMode::truecolor},
    ColorChoice{.name = "256", .mode = ColorMode::indexed},
};

struct GlyphChoice {
    std::string_view name;
    Glyphs glyphs;
};

constexpr std::array glyph_choices{
    GlyphChoice{.name = "half", .glyphs = Glyphs::half},
    GlyphChoice{.name = "cell", .glyphs = Glyphs::cell},
};

FlagGroup add_kernel_flags(CLI::App& command, Options& options, Text which_by_default) {
    FlagGroup flags{.command = command, .heading = "Engine"};
    const std::string by_default = fmt::format(" (default: {})", which_by_default);
    flags.add("--rule", "NAME", listed(rules) + by_default, [&](Text text) {
        options.rule = choose(text, rules);
        options.rule_given = true;
    });
    flags.add("--kernel", "NAME", listed(kernels()) + by_default, [&](Text text) {
        options.kernel = choose(text, kernels());
        options.kernel_given = true;
    });
    flags.add_isa(options.kernel_options.isa);
    flags.add_threads(options.kernel_options.bands.threads);
    flags.add("--seed", "N", "The same seed gives the same fire (default: random)", [&](Text text) {
        options.seed = parse_whole(text, 0, std::numeric_limits<std::uint64_t>::max());
    });
    return flags;
}

void add_engine_flags(CLI::App& command, Options& options) {
    const FlagGroup flags = add_kernel_flags(command, options, "the first");
    flags.add("--grid", "WxH",
              fmt::format("Cells, up to {} a side (default: suits the terminal)", max_side),
              [&](Text text) { options.grid = parse_size(text, max_side); });
    flags.add("--fuel", "0..1", "The source's heat; at 0 the fire dies out (default: 1)",
              [&](Text text) { options.fuel = parse_number(text, 0, 1); });
    flags.add("--wind", "-1..1", "Leans the flames left or right (default: 0)",
              [&](Text text) { options.wind = parse_number(text, -1, 1); });
}

void add_time_flags(CLI::App& command, Options& options) {
    const FlagGroup flags{.command = command, .heading = "Time"};
    flags.add("--warmup", "N", "Steps to take before the first frame",
              [&](Text text) { options.warmup = parse_whole(text, 0, max_steps); });
    flags.add("--frames", "N", "Stop after N frames; a frame is one step",
              [&](Text text) { options.frames = parse_whole(text, 1, max_steps); });
    flags.add("--duration", "SECONDS", "Stop after this long; fire time in a file or pipe",
              [&](Text text) { options.duration = parse_number(text, min_seconds, max_seconds); });
    flags.add("--fps", "RATE", "Steps a second; 0 is unpaced (default: the rule's rate)",
              [&](Text text) { options.fps = parse_number(text, 0, max_fps); });
}

FlagGroup add_output_flags(CLI::App& command, Options& options) {
    FlagGroup flags{.command = command, .heading = "Output"};
    flags.add("--palette", "NAME", listed(palettes()) + " (default: the rule's)",
              [&](Text text) { options.palette = choose(text, palettes()); });
    flags.add("--size", "COLSxROWS", "Terminal size (default: the real one, or else 80x24)",
              [&](Text text) { options.terminal = parse_size(text, max_terminal_side); });
    command.add_flag("--stats", options.stats, "Print a summary on stderr at exit")
        ->group(flags.heading);
    return flags;
}

void add_burn_flags(CLI::App& command, Options& options) {
    add_engine_flags(command, options);
    add_time_flags(command, options);
    const FlagGroup flags = add_output_flags(command, options);
    flags.add("--color", "MODE", listed(color_choices) + " (default: auto)",
              [&](Text text) { options.color = choose(text, color_choices).mode; });
    flags.add("--glyphs", "KIND", "half: two pixels a character; cell: one (default: half)",
              [&](Text text) { options.glyphs = choose(text, glyph_choices).glyphs; });
}

FileFormat format_of(const std::filesystem::path& file) {
    const std::string extension = file.extension().string();
    if (extension.empty()) {
        throw UsageError(fmt::format("'{}' has no extension; choose from {}", file.string(),
                                     listed(file_formats())));
    }
    return choose(extension.substr(1), file_formats());
}

void add_record_flags(CLI::App& command, Options& options) {
    add_engine_flags(command, options);
    add_time_flags(command, options);
    const auto store_output = [&](Text text) {
        options.output = text;
        options.format = format_of(options.output);
    };
    add_output_flags(command, options)
        .add("-o,--output", "FILE",
             "Required. Its extension sets the format: " + listed(file_formats()), store_output);
}

/// A kernel that covers one rule brings it along.
void match_rule_to_kernel(Options& options) {
    if (!options.kernel.only_rule) {
        return;
    }
    const Rule& covered = *options.kernel.only_rule;
    if (options.rule_given && options.rule.id != covered.id) {
        throw UsageError(
            fmt::format("the kernel {} covers only --rule {}", options.kernel.name, covered.name));
    }
    options.rule = covered;
    options.rule_given = true;
}

/// Flags may come before a command's name, but only if that command has them too.
void refuse_flags_without_effect(const CLI::App& program, const CLI::App& command) {
    for (const CLI::Option* flag : program.parse_order()) {
        if (command.get_option_no_throw(flag->get_name()) == nullptr) {
            throw UsageError(fmt::format("{} does not apply to {}; see {} --help", flag->get_name(),
                                         command.get_name(), command.get_name()));
        }
    }
}

} // namespace

Invocation parse_command_line(std::vector<std::string> arguments) {
    Invocation invocation;
    Options& options = invocation.options;
    options.seed = std::random_device{}();

    CLI::App burn("The DOOM fire, on SIMD and every core.", "ember-fast");
    burn.get_formatter()->enable_footer_formatting(false);
    burn.set_version_flag("--version", "ember-fast " EMBER_VERSION);
    burn.ignore_case()->allow_extras()->require_subcommand(0, 1);
    burn.option_defaults()->ignore_case();
    add_burn_flags(burn, options);

    CLI::App& record = *burn.add_subcommand("record", "Write the fire to a file");
    add_record_flags(record, options);
    record.footer("--frames defaults to 1. A .npy file holds the heat of every frame.\n"
                  "A .png file shows the last frame, and without --warmup a developed fire.");

    CLI::App& verify = *burn.add_subcommand("verify", "Prove that the kernels make the same fire");
    add_kernel_flags(verify, options, "all");
    verify.add_flag("--json", options.json, "Print every statistic, as JSON");
    verify.footer("Each kernel is compared with reference, which is itself checked only if named.\n"
                  "The exit status is 1 if one fails.");

    CLI::App& list =
        *burn.add_subcommand("list", "Show the rules, kernels, palettes and instruction sets");
    list.add_flag("--json", options.json, "Print JSON");
    burn.footer(examples);

    try {
        std::ranges::reverse(arguments); // CLI11 takes them from the back.
        burn.parse(arguments);
    } catch (const CLI::Success& request) {
        std::ostringstream text;
        burn.exit(request, text);
        return {.command = Command::print_text, .options = {}, .text = text.str()};
    } catch (const CLI::ParseError& error) {
        throw UsageError(fmt::format("{}; --help lists the flags and commands", error.what()));
    }

    for (const CLI::App* command : {&burn, &record, &verify, &list}) {
        refuse_unknown_arguments(*command);
    }
    for (const CLI::App* command : burn.get_subcommands()) {
        refuse_flags_without_effect(burn, *command);
    }
    match_rule_to_kernel(options);
    if (record.parsed()) {
        // Not left to CLI11, which would report this before a mistyped flag.
        if (options.output.empty()) {
            throw UsageError("record needs --output FILE");
        }
        invocation.command = Command::record;
    } else if (verify.parsed()) {
        invocation.command = Command::verify;
    } else if (list.parsed()) {
        invocation.command = Command::list;
    }
    return invocation;
}

} // namespace ember::app
