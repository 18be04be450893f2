#include "commands/commands.hpp"
#include "commands/light_fire.hpp"
#include "system/signals.hpp"
#include "system/standard_output.hpp"
#include "terminal/painter.hpp"
#include "usage_error.hpp"

#include <fmt/format.h>

namespace ember::app {

void burn_to_stream(const Options& options) {
    const std::optional<std::int64_t> frames = options.frames_to_write();
    const Size terminal = options.terminal.value_or(default_terminal);
    const Canvas canvas = text_canvas(options, terminal, false);
    Engine engine = light_fire(options, canvas.display());
    if (!frames) {
        throw UsageError("the output is not a terminal, and an endless fire would fill a disk; "
                         "give --frames or --duration, or use ssh -t to watch over ssh");
    }
    if (options.graphics != Graphics::text) {
        write_to_stderr("ember-fast: the output is not a terminal, so the fire is text\n");
    }
    engine.warm_up(options.warmup.value_or(0));

    const GracefulStop graceful_stop;
    const Size grid = engine.fire().grid().size();
    Painter painter(
        canvas,
        {.settings = options, .grid = grid, .framing = options.framing_for(canvas.display())});
    const Seconds start = now();
    DrawTotals draws;
    bool reader_present = true;
    while (engine.totals().count < *frames && reader_present && !stop_requested()) {
        engine.step();
        painter.look_at(engine.fire(), draws);
        reader_present = write_to_stdout(painter.paint({}, draws));
    }

    // The prompt goes below the picture. Unlike a newline, a move cannot scroll the picture.
    const bool is_plain = canvas.medium == Canvas::Medium::plain;
    write_to_stdout(is_plain ? "\n" : fmt::format("\x1b[{};1H", terminal.height + 1));
    if (options.stats) {
        const Stats stats{.elapsed = now() - start, .steps = engine.totals(), .draws = draws};
        write_to_stderr(summarise(options, grid, stats));
    }
}

} // namespace ember::app
