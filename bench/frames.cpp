// Whole frames of a developed `blaze`: field, new rows, step, viewport and encoder.

#include "suite.hpp"

#include <ember/kernels/registry.hpp>
#include <ember/render/ansi_encoder.hpp>
#include <ember/render/viewport.hpp>

#include <algorithm>

namespace ember::bench {
namespace {

constexpr Size terminal{200, 50};
constexpr Display display = display_of(terminal, Glyphs::half);

void time_frames(benchmark::State& state, Size grid) {
    const auto kernel = kernels().front().make({});
    Simulation fire({.rule = blaze_rule, .size = grid, .seed = 1, .skip_cold_rows = false});
    while (fire.steps_taken() < blaze_rule.steps_to_develop) {
        fire.step(*kernel);
    }

    const Palette& palette = *std::ranges::find(palettes(), blaze_rule.palette, &Palette::name);
    Viewport viewport(frame_fire(blaze_rule, grid, display), display.pixels);
    AnsiEncoder encoder(terminal, palette.stretched_over(blaze_rule.levels()),
                        ColorMode::truecolor);

    std::int64_t cells = 0;
    for ([[maybe_unused]] auto iteration : state) {
        cells += fire.step(*kernel).cells;
        std::string_view bytes = encoder.encode(viewport.draw(fire));
        benchmark::DoNotOptimize(bytes);
    }
    report_cells(state, cells);
}

} // namespace

void add_frames() {
    for (const Size grid : {fill_display(blaze_rule, display).cells, cached_grid, huge_grid}) {
        add("frame/blaze", grid, [=](benchmark::State& state) { time_frames(state, grid); });
    }
}

} // namespace ember::bench
