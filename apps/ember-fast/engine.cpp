#include "engine.hpp"

#include "readable.hpp"
#include "system/memory.hpp"
#include "usage_error.hpp"

#include <fmt/format.h>

#include <new>

namespace ember::app {
namespace {

// For the program, its threads and its buffers.
constexpr std::int64_t fixed_overhead = 16 << 20;
constexpr std::int64_t overhead_per_character = 64;

Simulation light_fire(const Options& options, Size terminal) {
    const Size grid = options.grid_for(terminal);
    const std::int64_t needed = Simulation::bytes_for(options.rule, grid) +
                                scratch_bytes(options.rule, grid, options.kernel_options) +
                                fixed_overhead + terminal.area() * overhead_per_character;
    const auto too_large = [&](std::string_view reason) {
        return UsageError(
            fmt::format("a {}x{} grid needs {} of memory, {}; choose a smaller --grid", grid.width,
                        grid.height, readable_bytes(static_cast<double>(needed)), reason));
    };

    if (const std::int64_t available = available_memory(); needed > available) {
        throw too_large(
            fmt::format("and {} is available", readable_bytes(static_cast<double>(available))));
    }
    try {
        return Simulation({.rule = options.rule,
                           .size = grid,
                           .seed = options.seed,
                           .fuel = options.fuel,
                           .wind = options.wind,
                           .isa = options.kernel_options.isa});
    } catch (const std::bad_alloc&) {
        throw too_large("more than this process may allocate");
    }
}

} // namespace

Engine::Engine(const Options& options, Size terminal)
    : fire_(light_fire(options, terminal)), kernel_(options.kernel.make(options.kernel_options)) {
    stats_.grid = fire_.grid().size();
}

void Engine::warm_up(std::int64_t steps) {
    fire_.advance(*kernel_, steps);
    stats_.started = now();
}

void Engine::step() {
    const Stopwatch stopwatch(stats_.stepping);
    stats_.cells_computed += fire_.step(*kernel_).cells;
    ++stats_.steps;
}

void Engine::resize(Size grid) {
    if (grid != fire_.grid().size()) {
        fire_.resize(grid);
        stats_.grid = grid;
    }
}

} // namespace ember::app
