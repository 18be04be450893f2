#include "commands/commands.hpp"
#include "commands/light_fire.hpp"
#include "system/signals.hpp"
#include "system/standard_output.hpp"
#include "terminal/canvas.hpp"
#include "usage_error.hpp"

#include <ember/render/viewport.hpp>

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
    engine.warm_up(options.schedule.warmup.value_or(0));

    const GracefulStop graceful_stop;
    const Size grid = engine.fire().grid().size();
    Viewport viewport(options.framing_for(canvas.display()), canvas.display().pixels,
                      options.kernel_options.isa);
    const std::unique_ptr<Encoder> encoder = canvas.make_encoder(options.colors());
    const Seconds start = now();
    DrawTotals draws;
    bool reader_present = true;
    while (engine.totals().count < *frames && reader_present && !stop_requested()) {
        engine.step();
        const Seconds stepped = now();
        const Picture& picture = viewport.draw(engine.fire());
        const Seconds scaled = now();
        const std::string_view frame = encoder->encode(picture);
        draws.scaling += scaled - stepped;
        draws.encoding += now() - scaled;
        draws.bytes += std::ssize(frame);
        ++draws.count;
        reader_present = write_to_stdout(frame);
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
