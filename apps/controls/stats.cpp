#include "controls/stats.hpp"

#include "controls/readable.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace ember::app {
namespace {

std::string describe_kernel(const FireSettings& settings) {
    std::string text(settings.kernel.name);
    if (settings.kernel.vectorised) {
        text += fmt::format(", {}", name_of(settings.kernel_options.isa));
    }
    const int threads =
        settings.kernel.shares_rows_of(settings.rule) ? settings.kernel_options.bands.threads : 1;
    return text + (threads == 1 ? ", 1 thread" : fmt::format(", up to {} threads", threads));
}

double each(double total, std::int64_t count) {
    return total / static_cast<double>(count);
}

double milliseconds_each(Seconds total, std::int64_t count) {
    return each(1000 * total.count(), count);
}

double a_second(std::int64_t count, Seconds time) {
    return time > Seconds::zero() ? static_cast<double>(count) / time.count() : 0;
}

/// With two digits that matter, and no exponent.
std::string short_milliseconds(Seconds total, std::int64_t count) {
    const double value = milliseconds_each(total, count);
    const int decimals = 1 - static_cast<int>(std::floor(std::log10(std::max(value, 0.01))));
    return fmt::format("{:.{}f} ms", value, std::max(decimals, 0));
}

/// Such as `60 fps`, or `7.2 of 60 fps` while frames are dropped.
std::string describe_frame_rate(const Stats& stats) {
    const auto rate = [&](std::int64_t count) {
        const double value = a_second(count, stats.elapsed);
        return fmt::format("{:.{}f}", value, value < 10 ? 1 : 0);
    };
    const bool drops_frames = 10 * stats.draws.count < 9 * stats.steps.count;
    return rate(stats.draws.count) + (drops_frames ? " of " + rate(stats.steps.count) : "") +
           " fps";
}

std::string bytes_a_frame(const DrawTotals& draws) {
    return readable_bytes(each(static_cast<double>(draws.bytes), draws.count));
}

} // namespace

Stats Stats::since(const Stats& earlier) const {
    return {.elapsed = elapsed - earlier.elapsed,
            .steps = {.count = steps.count - earlier.steps.count,
                      .cells = steps.cells - earlier.steps.cells,
                      .time = steps.time - earlier.steps.time},
            .draws = {.count = draws.count - earlier.draws.count,
                      .bytes = draws.bytes - earlier.draws.bytes,
                      .scaling = draws.scaling - earlier.draws.scaling,
                      .encoding = draws.encoding - earlier.draws.encoding}};
}

std::string summarise(const FireSettings& settings, Size grid, const Stats& stats) {
    const auto& [elapsed, steps, draws] = stats;
    std::string text = fmt::format("fire      {}, {}x{}, seed {}\n", settings.rule.name, grid.width,
                                   grid.height, settings.seed);
    text += fmt::format("kernel    {}\n", describe_kernel(settings));
    text += fmt::format("frames    {} in {:.2f} s, {:.1f} a second\n", steps.count, elapsed.count(),
                        a_second(steps.count, elapsed));
    if (steps.count > 0) {
        text += fmt::format(
            "step      {:.3f} ms, {:.3g} billion cells a second, cold rows not counted\n",
            milliseconds_each(steps.time, steps.count), a_second(steps.cells, steps.time) / 1e9);
    }
    if (draws.count > 0) {
        text += fmt::format("viewport  {:.3f} ms\n", milliseconds_each(draws.scaling, draws.count));
        const std::string bytes = draws.bytes > 0 ? bytes_a_frame(draws) + " a frame, " : "";
        text += fmt::format("encode    {:.3f} ms, {}{} frames drawn\n",
                            milliseconds_each(draws.encoding, draws.count), bytes, draws.count);
    }
    return text;
}

std::vector<std::string> status_fields(const FireSettings& settings, Size grid,
                                       const Stats& stats) {
    const auto& [elapsed, steps, draws] = stats;
    std::vector<std::string> fields{
        fmt::format("{} {}x{}", settings.rule.name, grid.width, grid.height),
        describe_kernel(settings)};
    if (steps.count > 0 && draws.count > 0) {
        fields.insert(fields.end(),
                      {
                          describe_frame_rate(stats),
                          fmt::format("{:.2f} Gcells/s", a_second(steps.cells, steps.time) / 1e9),
                          "step " + short_milliseconds(steps.time, steps.count),
                          "encode " + short_milliseconds(draws.encoding, draws.count),
                      });
    }
    if (draws.bytes > 0) {
        fields.push_back(bytes_a_frame(draws) + "/frame");
    }
    return fields;
}

} // namespace ember::app
