#include "stats.hpp"

#include "readable.hpp"

#include <fmt/format.h>

namespace ember::app {
namespace {

std::string describe_kernel(const Options& options) {
    std::string text(options.kernel.name);
    if (options.kernel.vectorised) {
        text += fmt::format(", {}", name_of(options.kernel_options.isa));
    }
    if (options.kernel.threaded) {
        const int threads =
            options.kernel.shares_rows_of(options.rule) ? options.kernel_options.bands.threads : 1;
        text += threads == 1 ? ", 1 thread" : fmt::format(", up to {} threads", threads);
    }
    return text;
}

double milliseconds_each(Seconds total, std::int64_t count) {
    return 1000 * total.count() / static_cast<double>(count);
}

} // namespace

std::string summarise(const Options& options, const Stats& stats) {
    std::string text = fmt::format("fire      {}, {}x{}, seed {}\n", options.rule.name,
                                   stats.grid.width, stats.grid.height, options.seed);
    text += fmt::format("kernel    {}\n", describe_kernel(options));

    const double seconds = (now() - stats.started).count();
    const auto steps = static_cast<double>(stats.steps);
    text += fmt::format("frames    {} in {:.2f} s, {:.1f} a second\n", stats.steps, seconds,
                        steps / seconds);

    if (stats.steps > 0) {
        const auto cells = static_cast<double>(stats.cells_computed);
        text += fmt::format(
            "step      {:.3f} ms, {:.3g} billion cells a second, cold rows not counted\n",
            milliseconds_each(stats.stepping, stats.steps), cells / stats.stepping.count() / 1e9);
    }
    if (const std::int64_t drawn = stats.frames_drawn; drawn > 0) {
        const double bytes_each = static_cast<double>(stats.bytes) / static_cast<double>(drawn);
        text += fmt::format("viewport  {:.3f} ms\n", milliseconds_each(stats.scaling, drawn));
        text += fmt::format("encode    {:.3f} ms, {} a frame, {} frames drawn\n",
                            milliseconds_each(stats.encoding, drawn), readable_bytes(bytes_each),
                            drawn);
    }
    return text;
}

} // namespace ember::app
