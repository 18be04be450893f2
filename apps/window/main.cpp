#include "cli/fire_flags.hpp"
#include "cli/program.hpp"
#include "cli/values.hpp"
#include "commands/finish_live_fire.hpp"
#include "commands/light_fire.hpp"
#include "exit_status.hpp"
#include "window_stage.hpp"

#include <optional>
#include <string>

namespace ember::app {
namespace {

constexpr int longest_window_side = 16384;
constexpr int largest_pixel = 256;

// The picture, its colours, and SDL's copies of those.
constexpr int bytes_per_pixel = 13;

/// Returns the text to print in place of a fire, if the flags ask for one.
std::optional<std::string> read_flags(WindowOptions& options, std::vector<std::string> arguments) {
    CLI::App program("The DOOM fire, in a window.", "ember-window");
    prepare_program(program, options);
    const FlagGroup flags = add_window_flags(program, options);
    flags.add("--size", "WxH", "The window's size (default: 1280x720)",
              [&](Text text) { options.window = parse_size(text, longest_window_side); });
    flags.add("--pixel", "N", "Chunky cells, N units a side (default: the screen's pixels)",
              [&](Text text) {
                  options.pixel = static_cast<int>(parse_whole(text, 1, largest_pixel));
                  options.has_a_cell_a_pixel = true;
              });
    flags.add_switch("--fullscreen", "Start in full screen; g or F11 switches",
                     options.full_screen);
    program.footer("Press ? for the keys, and q or Esc to quit.");
    return parse_program(program, options, std::move(arguments));
}

void burn_in_window(const WindowOptions& options) {
    const Display display = options.first_display();
    Engine engine =
        light_fire(options, options.grid_for(display), bytes_per_pixel * display.pixels.area());
    LiveFire fire(options.schedule, {options, display, std::move(engine)}, WindowStage::wake_up);
    WindowStage stage(options, fire.scene(), fire.meter());
    fire.run(stage);
    finish_live_fire(options, fire);
}

} // namespace
} // namespace ember::app

int main(int argc, char** argv) {
    using namespace ember::app;
    install_signal_handlers();
    return exit_status_of("ember-window", [&] {
        WindowOptions options;
        if (const auto text = read_flags(options, {argv + 1, argv + argc})) {
            write_to_stdout(*text);
        } else {
            burn_in_window(options);
        }
        return 0;
    });
}
