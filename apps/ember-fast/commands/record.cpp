#include "commands/commands.hpp"
#include "commands/light_fire.hpp"
#include "system/output_file.hpp"
#include "system/standard_output.hpp"

#include <algorithm>

namespace ember::app {

void record(const Options& options) {
    const FileFormat& format = options.format;
    const std::int64_t frames = options.frames_to_write().value_or(1);
    Engine engine =
        light_fire(options, display_of(options.terminal.value_or(default_terminal), Glyphs::half));
    const Size grid = engine.fire().grid().size();

    const double cells = static_cast<double>(grid.area()) * static_cast<double>(frames);
    OutputFile file(options.output, cells * format.bytes_per_cell);
    const auto recorder = format.make({.grid = grid, .frames = frames, .palette = options.colors()},
                                      [&](std::string_view bytes) { file.write(bytes); });

    const std::int64_t steps_short =
        std::max<std::int64_t>(options.rule.steps_to_develop - frames, 0);
    engine.warm_up(options.warmup.value_or(format.is_picture ? steps_short : 0));
    const Seconds start = now();
    for (std::int64_t frame = 0; frame < frames; ++frame) {
        engine.step();
        recorder->add_frame(engine.fire().grid());
    }
    file.commit();
    if (options.stats) {
        write_to_stderr(
            summarise(options, grid, {.elapsed = now() - start, .steps = engine.totals()}));
    }
}

} // namespace ember::app
