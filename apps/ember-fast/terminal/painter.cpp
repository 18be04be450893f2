#include "terminal/painter.hpp"

#include "system/standard_output.hpp"
#include "terminal/color_support.hpp"

namespace ember::app {

Painter::Painter(const Options& options, Size terminal)
    : viewport_(options.framing_for(terminal), display_of(terminal, options.glyphs).pixels,
                options.kernel_options.isa),
      encoder_(terminal, options.colors(), options.color.value_or(color_mode_of_environment()),
               options.glyphs) {}

bool Painter::paint(Engine& engine) {
    const Seconds start = now();
    const Picture& picture = viewport_.draw(engine.fire());
    const Seconds scaled = now();
    const std::string_view bytes = encoder_.encode(picture);

    Stats& stats = engine.stats();
    stats.scaling += scaled - start;
    stats.encoding += now() - scaled;
    stats.bytes += std::ssize(bytes);
    ++stats.frames_drawn;
    return write_to_stdout(bytes);
}

} // namespace ember::app
