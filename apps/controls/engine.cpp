#include "controls/engine.hpp"

namespace ember::app {

Engine::Engine(const FireSettings& settings, Size grid) {
    relight(settings, grid);
    change_kernel(settings);
}

void Engine::relight(const FireSettings& settings, Size grid) {
    fire_.reset();
    fire_ = std::make_unique<Simulation>(FireOptions{.rule = settings.rule,
                                                     .size = grid,
                                                     .seed = settings.seed,
                                                     .fuel = settings.fuel,
                                                     .wind = settings.wind,
                                                     .isa = settings.kernel_options.isa});
}

void Engine::change_kernel(const FireSettings& settings) {
    kernel_ = settings.kernel.make(settings.kernel_options);
}

void Engine::step() {
    const Stopwatch stopwatch(totals_.time);
    totals_.cells += fire_->step(*kernel_).cells;
    ++totals_.count;
}

} // namespace ember::app
