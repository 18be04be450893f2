#include "cli/fire_flags.hpp"

#include "cli/values.hpp"

#include <array>
#include <limits>

namespace ember::app {
namespace {

constexpr std::int64_t max_steps = 1'000'000'000'000;
constexpr double min_seconds = 0.001;
constexpr double max_seconds = 1e9;
constexpr int max_resolution = 16384;
constexpr double max_fps = 1e6;
constexpr double max_megabytes_per_second = 1e6;

template <class Value> struct Choice {
    std::string_view name;
    Value value;
};

constexpr auto color_choices = std::to_array<Choice<std::optional<ColorMode>>>({
    {"auto", std::nullopt},
    {"truecolor", ColorMode::truecolor},
    {"256", ColorMode::indexed},
    {"16", ColorMode::basic},
    {"none", ColorMode::none},
});

constexpr auto glyph_choices = std::to_array<Choice<std::optional<Glyphs>>>({
    {"auto", std::nullopt},
    {"half", Glyphs::half},
    {"blocks", Glyphs::blocks},
    {"cell", Glyphs::cell},
    {"ascii", Glyphs::ascii},
});

constexpr auto graphics_choices = std::to_array<Choice<Graphics>>({
    {"text", Graphics::text},
    {"pixels", Graphics::pixels},
    {"kitty", Graphics::kitty},
    {"sixel", Graphics::sixel},
});

void add_engine_flags(CLI::App& command, Options& options) {
    const FlagGroup flags = add_kernel_flags(command, options, "the first");
    flags.add("--grid", "WxH",
              fmt::format("Cells, up to {} a side (default: suits the screen)", max_side),
              [&](Text text) { options.grid = parse_size(text, max_side); });
    flags.add("--fuel", "0..1", "The source's heat; at 0 the fire dies out (default: 1)",
              [&](Text text) { options.fuel = parse_number(text, 0, 1); });
    flags.add("--wind", "-1..1", "Leans the flames left or right (default: 0)",
              [&](Text text) { options.wind = parse_number(text, -1, 1); });
}

void add_time_flags(CLI::App& command, Options& options) {
    const FlagGroup flags{.command = command, .heading = "Time"};
    flags.add("--warmup", "N", "Steps to take before the first frame",
              [&](Text text) { options.schedule.warmup = parse_whole(text, 0, max_steps); });
    flags.add("--frames", "N", "Stop after N frames; a frame is one step",
              [&](Text text) { options.schedule.frames = parse_whole(text, 1, max_steps); });
    flags.add("--duration", "SECONDS", "Stop after this long; fire time in a file or pipe",
              [&](Text text) {
                  options.schedule.duration = parse_number(text, min_seconds, max_seconds);
              });
    flags.add("--fps", "RATE", "Steps a second; 0 is unpaced (default: the rule's rate)",
              [&](Text text) { options.fps = parse_number(text, 0, max_fps); });
}

FlagGroup add_output_flags(CLI::App& command, Options& options) {
    FlagGroup flags{.command = command, .heading = "Output"};
    flags.add("--palette", "NAME",
              listed(palettes()) +
                  ", or colours from cold to hot, as in '#000,#f40,#fff' (default: the rule's)",
              [&](Text text) { options.palette = parse_palette(text); });
    flags.add_switch("--stats", "Print a summary on stderr at exit", options.stats);
    return flags;
}

void add_terminal_size_flag(const FlagGroup& flags, Options& options, Text help) {
    flags.add("--size", "COLSxROWS", help,
              [&](Text text) { options.terminal = parse_size(text, max_terminal_side); });
}

void add_shades_flag(const FlagGroup& flags, Options& options) {
    flags.add("--shades", "2..256", "At most this many colours; fewer take fewer bytes",
              [&](Text text) { options.shades = static_cast<int>(parse_whole(text, 2, 256)); });
}

void add_look_flags(const FlagGroup& flags, Options& options) {
    add_terminal_size_flag(flags, options, "Terminal size (default: the real one, or else 80x24)");
    flags.add("--color", "MODE", listed(color_choices) + " (default: auto)",
              [&](Text text) { options.color = choose(text, color_choices).value; });
    flags.add("--glyphs", "KIND", listed(glyph_choices) + " (default: auto)",
              [&](Text text) { options.glyphs = choose(text, glyph_choices).value; });
    flags.add("--graphics", "KIND", listed(graphics_choices) + " (default: text)",
              [&](Text text) { options.graphics = choose(text, graphics_choices).value; });
    add_shades_flag(flags, options);
    flags.add_switch("--transparent", "Cold cells keep the terminal's background",
                     options.transparent);
}

void add_stage_flags(const FlagGroup& flags, Options& options) {
    flags.add_switch("--status", "Start with the status line", options.status_line);
    flags.add_switch("--screensaver", "Any key quits", options.screensaver);
}

void add_live_flags(CLI::App& command, Options& options) {
    const FlagGroup flags{.command = command, .heading = "In a terminal"};
    add_stage_flags(flags, options);
    flags.add("--bandwidth", "MB/S",
              "Drop frames above this; 0 is no limit (default: 0.8 over ssh)", [&](Text text) {
                  options.bandwidth = 1e6 * parse_number(text, 0, max_megabytes_per_second);
              });
}

} // namespace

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

void add_burn_flags(CLI::App& command, Options& options) {
    add_engine_flags(command, options);
    add_time_flags(command, options);
    add_look_flags(add_output_flags(command, options), options);
    add_live_flags(command, options);
}

FlagGroup add_window_flags(CLI::App& command, Options& options) {
    add_engine_flags(command, options);
    add_time_flags(command, options);
    FlagGroup flags = add_output_flags(command, options);
    add_stage_flags(flags, options);
    return flags;
}

void add_record_flags(CLI::App& command, Options& options) {
    add_engine_flags(command, options);
    add_time_flags(command, options);
    const FlagGroup flags = add_output_flags(command, options);
    add_terminal_size_flag(flags, options,
                           "The terminal that the default grid suits (default: 80x24)");
    add_shades_flag(flags, options);
    flags.add("-o,--output", "FILE", "Required; - is standard output",
              [&](Text text) { options.output = text; });
    flags.add("--format", "NAME", listed(file_formats()) + " (default: the file's extension)",
              [&](Text text) { options.format = choose(text, file_formats()); });
    flags.add("--resolution", "WxH",
              "Scales a picture or an animation (default: a pixel a cell of --grid)",
              [&](Text text) { options.resolution = parse_size(text, max_resolution); });
}

void add_term_bench_flags(CLI::App& command, Options& options) {
    const FlagGroup flags{.command = command, .heading = "Run"};
    flags.add("--json", "FILE", "Save the results too", [&](Text text) {
        if (text.empty()) {
            throw UsageError("the file's name is empty");
        }
        options.output = text;
    });
    add_terminal_size_flag(flags, options, "The size of the text frames (default: 80x24)");
    flags.add("--frames", "N", "Frames in each workload (default: 300)",
              [&](Text text) { options.schedule.frames = parse_whole(text, 1, max_steps); });
}

} // namespace ember::app
