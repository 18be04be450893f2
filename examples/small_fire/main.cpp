// Five seconds of fire in a terminal of at least 80x24.

#include <ember/kernels/registry.hpp>
#include <ember/render/text_encoders.hpp>
#include <ember/render/viewport.hpp>

#include <iostream>
#include <thread>

int main() try {
    const ember::Size terminal{80, 24};
    const ember::Display display = ember::display_of(terminal, ember::Glyphs::half);
    const ember::Framing framing = ember::fill_display(ember::blaze_rule, display);

    ember::Simulation fire({.rule = ember::blaze_rule, .size = framing.cells});
    const auto kernel = ember::kernel_named("simd").make({});
    ember::Viewport viewport(framing, display.pixels);
    const auto colors = ember::palettes().front().colors_for(fire.rule());
    const auto encoder = ember::make_diff_encoder(terminal, colors, {});

    for (int frame = 0; frame < 300; ++frame) {
        fire.step(*kernel);
        std::cout << encoder->encode(viewport.draw(fire)) << std::flush;
        std::this_thread::sleep_for(std::chrono::milliseconds(16));
    }
    std::cout << "\x1b[24H\n";
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
