#include "term_bench/workloads.hpp"

#include "controls/engine.hpp"

#include <ember/render/image_encoders.hpp>
#include <ember/render/text_encoders.hpp>
#include <ember/render/viewport.hpp>

namespace ember::app {
namespace {

// Pictures of about DOOM's 320x200, whatever the size of the terminal's characters.
constexpr Window picture_window{.characters = {80, 24}, .character = {4, 8}};

// Every sixel terminal has this many registers.
constexpr int sixel_shades = 16;

} // namespace

std::vector<std::string> TermWorkload::frames(int count) const {
    FireSettings settings;
    settings.rule = psx_rule;
    settings.seed = term_bench_seed;
    Engine engine(settings, pixels);
    engine.warm_up(settings.rule.steps_to_develop);

    Viewport viewport({.cells = pixels, .pixels = pixels}, pixels);
    const std::unique_ptr<Encoder> encoder = make_encoder(settings.colors());
    std::vector<std::string> frames(count);
    for (std::string& frame : frames) {
        engine.step();
        frame = encoder->encode(viewport.draw(engine.fire()));
    }
    return frames;
}

std::vector<TermWorkload> term_workloads(Size terminal, const Abilities& abilities) {
    using Colors = std::span<const Rgb>;
    const auto repaint = [=](ColorMode color) {
        return [=](Colors colors) { return make_repaint_encoder(terminal, colors, color); };
    };
    const auto diff = [=](ColorMode color) {
        const TextStyle style{.color = color, .glyphs = Glyphs::blocks};
        return [=](Colors colors) { return make_diff_encoder(terminal, colors, style); };
    };
    const Size pixels = display_of(terminal, Glyphs::blocks).pixels;
    std::vector<TermWorkload> workloads{
        {"repaint-256", pixels, repaint(ColorMode::indexed)},
        {"repaint-truecolor", pixels, repaint(ColorMode::truecolor)},
        {"diff-256", pixels, diff(ColorMode::indexed)},
        {"diff-truecolor", pixels, diff(ColorMode::truecolor)},
    };
    if (abilities.kitty) {
        workloads.push_back({"kitty", picture_window.pixels(), [](Colors colors) {
                                 return make_kitty_encoder(picture_window, colors,
                                                           {.compress = false});
                             }});
    }
    if (abilities.sixel) {
        workloads.push_back({"sixel", sixel_pixels(picture_window), [](Colors colors) {
                                 return make_sixel_encoder(picture_window,
                                                           with_shades(colors, sixel_shades), {});
                             }});
    }
    return workloads;
}

} // namespace ember::app
