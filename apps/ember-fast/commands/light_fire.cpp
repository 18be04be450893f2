#include "commands/light_fire.hpp"

#include "controls/readable.hpp"
#include "system/memory.hpp"
#include "usage_error.hpp"

#include <fmt/format.h>

#include <new>

namespace ember::app {
namespace {

// For the program, its threads and its buffers.
constexpr std::int64_t fixed_overhead = 16 << 20;
constexpr std::int64_t overhead_per_pixel = 32;

} // namespace

Engine light_fire(const FireSettings& settings, Display display) {
    return light_fire(settings, settings.grid_for(display),
                      display.pixels.area() * display.pixel_aspect * overhead_per_pixel);
}

Engine light_fire(const FireSettings& settings, Size grid, std::int64_t buffer_bytes) {
    const std::int64_t needed = Simulation::bytes_for(settings.rule, grid) +
                                scratch_bytes(settings.rule, grid, settings.kernel_options) +
                                fixed_overhead + buffer_bytes;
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
        return {settings, grid};
    } catch (const std::bad_alloc&) {
        throw too_large("more than this process may allocate");
    }
}

} // namespace ember::app
