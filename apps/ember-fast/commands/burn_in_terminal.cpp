#include "commands/commands.hpp"
#include "commands/finish_live_fire.hpp"
#include "commands/light_fire.hpp"
#include "terminal/terminal_stage.hpp"

namespace ember::app {
namespace {

/// Returns what there is to say once the terminal has been given back.
std::string burn(const Options& options, LiveFire& fire) {
    TerminalStage stage(options, fire.scene(), fire.meter());
    fire.run(stage);
    return options.graphics != Graphics::text ? stage.graphics_trouble() : "";
}

} // namespace

void burn_in_terminal(const Options& options) {
    const Display display = first_canvas(options).display();
    LiveFire fire(options.schedule, {options, display, light_fire(options, display)},
                  TerminalSignals::wake_up);
    if (const std::string trouble = burn(options, fire); !trouble.empty()) {
        write_to_stderr("ember-fast: " + trouble + "\n");
    }
    finish_live_fire(options, fire);
}

} // namespace ember::app
