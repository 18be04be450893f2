#include "commands/commands.hpp"
#include "engine.hpp"
#include "system/output_file.hpp"

#include <algorithm>

namespace ember::app {

Stats record(const Options& options) {
    const FileFormat& format = options.format;
    const std::int64_t frames = options.frames_to_write().value_or(1);
    Engine engine(options, options.terminal.value_or(default_terminal));
    const Size grid = engine.fire().grid().size();

    const double cells = static_cast<double>(grid.area()) * static_cast<double>(frames);
    OutputFile file(options.output, cells * format.bytes_per_cell);
    const auto recorder = format.make({.grid = grid, .frames = frames, .palette = options.colors()},
                                      [&](std::string_view bytes) { file.write(bytes); });

    const std::int64_t steps_short =
        std::max<std::int64_t>(options.rule.steps_to_develop - frames, 0);
    engine.warm_up(options.warmup.value_or(format.is_picture ? steps_short : 0));
    for (std::int64_t frame = 0; frame < frames; ++frame) {
        engine.step();
        recorder->add_frame(engine.fire().grid());
    }
    file.commit();
    return engine.stats();
}

} // namespace ember::app
