#include "terminal/painter.hpp"

#include "system/standard_output.hpp"
#include "terminal/color_support.hpp"

namespace ember::app {

Painter::Painter(const Options& options, Size grid, Size terminal)
    : viewport_(frame_fire(options.rule, grid, pixels_of(terminal)), pixels_of(terminal)),
      encoder_(terminal, options.colors(), options.color.value_or(color_mode_of_environment())) {}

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
