#include "commands/commands.hpp"
#include "engine.hpp"
#include "system/signals.hpp"
#include "system/standard_output.hpp"
#include "terminal/painter.hpp"
#include "usage_error.hpp"

#include <fmt/format.h>

namespace ember::app {

Stats burn_to_stream(const Options& options) {
    const std::optional<std::int64_t> frames = options.frames_to_write();
    const Size terminal = options.terminal.value_or(default_terminal);
    Engine engine(options, terminal);
    if (!frames) {
        throw UsageError("the output is not a terminal, and an endless fire would fill a disk; "
                         "give --frames or --duration, or use ssh -t to watch over ssh");
    }
    engine.warm_up(options.warmup.value_or(0));

    const GracefulStop graceful_stop;
    Painter painter(options, terminal);
    bool reader_present = true;
    while (engine.stats().steps < *frames && reader_present && !stop_requested()) {
        engine.step();
        reader_present = painter.paint(engine);
    }

    // The prompt goes below the picture. Unlike a newline, this cannot scroll the picture.
    write_to_stdout(fmt::format("\x1b[{};1H", terminal.height + 1));
    return engine.stats();
}

} // namespace ember::app
