#include "cli/values.hpp"
#include "commands/commands.hpp"
#include "commands/light_fire.hpp"
#include "system/output_file.hpp"
#include "system/progress.hpp"
#include "system/standard_output.hpp"

#include <ember/render/viewport.hpp>

#include <unistd.h>

#include <algorithm>
#include <cmath>

namespace ember::app {
namespace {

using Content = FileFormat::Content;

constexpr double animation_seconds = 5;
constexpr Size animation_size{640, 360};

FileFormat format_for(const Options& options) {
    if (options.format) {
        return *options.format;
    }
    const std::string extension = options.output.extension().string();
    if (extension.empty()) {
        throw UsageError(fmt::format("'{}' has no extension; give it one or a --format, from {}",
                                     options.output.string(), listed(file_formats())));
    }
    return choose(extension.substr(1), file_formats());
}

/// What the options come to, for one format.
struct Plan {
    explicit Plan(const Options& options)
        : format(format_for(options)), resolution(options.resolution) {
        const bool is_animation = format.content == Content::animation;
        if (is_animation && !resolution && !options.grid && !options.terminal) {
            resolution = animation_size;
        }
        display = resolution
                      ? Display{*resolution}
                      : display_of(options.terminal.value_or(default_terminal), Glyphs::half);
        size = resolution.value_or(options.grid_for(display));

        const std::int64_t five_seconds =
            std::max(std::llround(animation_seconds * options.playing_rate()), 1LL);
        frames = options.frames_to_write().value_or(is_animation ? five_seconds : 1);
        // The first frame that is shown has a developed fire.
        const std::int64_t steps_to_first = is_animation ? 1 : frames;
        const std::int64_t steps_short =
            std::max<std::int64_t>(options.rule.steps_to_develop - steps_to_first, 0);
        warmup =
            options.schedule.warmup.value_or(format.content == Content::heat ? 0 : steps_short);
    }

    /// An animation's recorder keeps parts of a frame, or a copy and what that compresses to.
    [[nodiscard]] std::int64_t buffer_bytes() const {
        return size.area() *
               ((resolution ? 1 : 0) + (format.content == Content::animation ? 2 : 0));
    }

    FileFormat format;
    /// Empty for a pixel a cell.
    std::optional<Size> resolution;
    Display display;
    Size size;
    std::int64_t frames = 0;
    std::int64_t warmup = 0;
};

void refuse_what_cannot_be_written(const Options& options, const Plan& plan) {
    if (plan.format.content == Content::heat && (options.resolution || options.shades)) {
        throw UsageError(fmt::format("{} does not apply to {}, which holds every cell's heat",
                                     options.resolution ? "--resolution" : "--shades",
                                     plan.format.name));
    }
    if (options.resolution && options.terminal) {
        throw UsageError("--size does not go with --resolution, which sets the size");
    }
    if (std::max(plan.size.width, plan.size.height) > plan.format.longest_side) {
        throw UsageError(fmt::format("{} has at most {} pixels a side; give a --resolution",
                                     plan.format.name, plan.format.longest_side));
    }
    if (options.output == "-" && isatty(STDOUT_FILENO) != 0) {
        throw UsageError(
            "the output is a terminal, which cannot show a file; pipe it or name a file");
    }
}

void record_frames(const Options& options, const Plan& plan, Engine& engine, const ByteSink& sink) {
    const Size grid = engine.fire().grid().size();
    std::optional<Viewport> viewport;
    if (plan.resolution) {
        const Framing framing =
            options.grid ? fit_whole(grid, plan.size) : options.framing_for(plan.display);
        viewport.emplace(framing, plan.size, options.kernel_options.isa);
    }
    const auto recorder = plan.format.make(
        {.size = plan.size,
         .frames = plan.frames,
         .palette = with_shades(options.colors(), options.shades.value_or(plan.format.shades)),
         .frames_per_second = options.playing_rate(),
         .threads = options.kernel_options.bands.threads},
        sink);
    QuietProgress progress;
    progress.show([] { return "warming up"; });
    engine.warm_up(plan.warmup);
    const Seconds start = now();
    for (std::int64_t frame = 0; frame < plan.frames && !stop_requested(); ++frame) {
        progress.show(
            [&] { return fmt::format("recording frame {} of {}", frame + 1, plan.frames); });
        engine.step();
        if (recorder->keeps(frame)) {
            recorder->add_frame(viewport ? rows_of(viewport->draw(engine.fire()))
                                         : rows_of(engine.fire().grid()));
        }
    }
    recorder->finish();
    progress.end();
    if (options.stats) {
        write_to_stderr(
            summarise(options, grid, {.elapsed = now() - start, .steps = engine.totals()}));
    }
}

} // namespace

void record(const Options& options) {
    const Plan plan(options);
    refuse_what_cannot_be_written(options, plan);
    Engine engine = light_fire(options, options.grid_for(plan.display), plan.buffer_bytes());

    const double pixels = static_cast<double>(plan.size.area()) * static_cast<double>(plan.frames);
    OutputFile file(options.output, pixels * plan.format.least_bytes_per_pixel);
    // A draft is simply dropped. What has gone into a pipe cannot be, so it gets a proper end.
    std::optional<GracefulStop> graceful_stop;
    if (file.is_direct() && plan.format.content == Content::animation) {
        graceful_stop.emplace();
    }
    try {
        record_frames(options, plan, engine, [&](std::string_view bytes) { file.write(bytes); });
        file.commit();
    } catch (const std::system_error& error) {
        // As for the fire itself, a reader that has had enough is no failure.
        if (error.code() != std::errc::broken_pipe) {
            throw;
        }
    }
}

} // namespace ember::app
