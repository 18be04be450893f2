// Draws the case study's pictures of wrong fires into the current folder:
//
//     cd docs/images && ../../build/release/bin/ember-pictures

#include "verify/broken_kernels.hpp"

#include <ember/core/simulation.hpp>
#include <ember/kernels/reference.hpp>
#include <ember/render/recorder.hpp>

#include <algorithm>
#include <fstream>
#include <iostream>
#include <random>

namespace ember::test {
namespace {

/// `rise` with a fiftieth of its cooling, so that its flames reach up a large grid.
struct RareDecay final : DrawSource {
    void begin_step(std::uint64_t key) override { engine.seed(key); }
    double draw_chance(int /*height*/) override { return 0; }
    void draw_row(int /*height*/, int /*outcomes*/, std::span<Draw> draws) override {
        for (Draw& draw : draws) {
            const int side = std::uniform_int_distribution(0, 2)(engine);
            draw =
                static_cast<Draw>(3 * side + (std::bernoulli_distribution(0.02)(engine) ? 1 : 0));
        }
    }

    std::mt19937_64 engine;
};

/// Shows `cells` of a developed `rise` on `pixels`, by repeating or dropping some.
void draw(const std::string& file_name, Kernel& kernel, Size cells, Size pixels) {
    Simulation fire({.rule = rise_rule, .size = cells, .seed = 1});
    fire.advance(kernel, cells.height + rise_rule.steps_to_develop);

    Grid picture(pixels);
    for (int height = 0; height < pixels.height; ++height) {
        const auto row = fire.grid().row(rescale(height, pixels.height, cells.height));
        for (int x = 0; x < pixels.width; ++x) {
            picture.row(height)[x] = row[rescale(x, pixels.width, cells.width)];
        }
    }

    std::ofstream file;
    file.exceptions(std::ios::failbit | std::ios::badbit);
    file.open(file_name, std::ios::binary);
    const Palette& palette = *std::ranges::find(palettes(), rise_rule.palette, &Palette::name);
    const Recording recording{.size = pixels, .palette = palette.colors_for(rise_rule)};
    make_png_recorder(recording, [&](std::string_view bytes) {
        file << bytes;
    })->add_frame(rows_of(picture));
    file.close();
}

void draw_all() {
    constexpr Size cells{192, 24};
    constexpr Size pixels{768, 120};
    const auto right = kernel_named("simd").make({});
    draw("same-fire-right.png", *right, cells, pixels);
    const auto draw_broken = [&](const char* file_name, std::string_view mistake) {
        for (const BrokenKernel& broken : kernels_broken_throughout()) {
            if (broken.entry.name == mistake && broken.rule.id == RuleId::rise) {
                draw(file_name, *broken.entry.make({}), cells, pixels);
            }
        }
    };
    draw_broken("same-fire-lanes.png", "lanes share a stream");
    draw_broken("same-fire-rows.png", "same draws in every row");
    draw_broken("same-fire-decay.png", "decay off by 0.01");

    constexpr Size large_cells{1920, 1080};
    constexpr Size large_pixels{640, 360};
    draw("large-rise.png", *right, large_cells, large_pixels);
    draw("large-rare-decay.png", *make_reference_kernel(std::make_unique<RareDecay>()), large_cells,
         large_pixels);
}

} // namespace
} // namespace ember::test

int main() try {
    ember::test::draw_all();
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
