#include "terminal/canvas.hpp"

#include "system/shared_memory.hpp"
#include "terminal/environment.hpp"

#include <algorithm>

namespace ember::app {
namespace {

// Among real pixels the fire's own grain hides the steps, and fewer shades compress better.
constexpr int compressed_shades = 32;

// Beyond any screen. kitty refuses images of over 10,000 pixels a side.
constexpr int most_pixels_a_side = 8192;

} // namespace

Display Canvas::display() const {
    if (is_text()) {
        return display_of(window.characters, style.glyphs);
    }
    return screen_display(medium == Medium::sixel ? sixel_pixels(window) : window.pixels());
}

std::unique_ptr<Encoder> Canvas::make_encoder(std::span<const Rgb> colors) const {
    std::vector<Rgb> palette = with_shades(colors, shades);
    if (background) {
        palette = in_front_of(*background, palette);
    }
    switch (medium) {
    case Medium::plain:
        return make_plain_encoder(window.characters, static_cast<int>(palette.size()));
    case Medium::kitty_shared:
        return make_kitty_encoder(window, palette,
                                  {.share = share_memory, .transparent = style.transparent});
    case Medium::kitty_compressed:
        return make_kitty_encoder(window, palette, {.transparent = style.transparent});
    case Medium::sixel:
        // Terminals disagree about what the background of a sixel image is, so it is painted if
        // known.
        return make_sixel_encoder(
            window, palette,
            {.largest_image = largest_sixel, .transparent = style.transparent && !background});
    case Medium::text:
        break;
    }
    return make_diff_encoder(window.characters, palette, style);
}

Canvas text_canvas(const Options& options, Size terminal, bool is_live) {
    Canvas canvas{.window = {.characters = terminal, .character = {}},
                  .style = text_style_for(options, is_live)};
    // The other modes have fewer colours than that anyway.
    canvas.shades =
        options.shades.value_or(canvas.style.color == ColorMode::truecolor ? text_shades : 256);
    if (is_dumb(options)) {
        canvas.medium = Canvas::Medium::plain;
        // A character in the last column may start a new line.
        canvas.window.characters.width = std::max(terminal.width - 1, 1);
    }
    return canvas;
}

std::optional<Canvas> pixel_canvas(const Options& options, Graphics graphics, Window window,
                                   const Abilities& abilities) {
    if (window.character.area() == 0) {
        window.character = abilities.character;
    }
    window.character = {
        std::min(window.character.width, most_pixels_a_side / window.characters.width),
        std::min(window.character.height, most_pixels_a_side / window.characters.height)};
    Canvas canvas{.window = window,
                  .style = {.transparent = options.transparent},
                  .shades = options.shades.value_or(compressed_shades)};

    const auto wants = [&](Graphics protocol) {
        return graphics == protocol || graphics == Graphics::pixels;
    };
    if (wants(Graphics::kitty) && abilities.kitty_shares_memory) {
        canvas.medium = Canvas::Medium::kitty_shared;
        canvas.shades = options.shades.value_or(256);
    } else if (wants(Graphics::kitty) && abilities.kitty) {
        canvas.medium = Canvas::Medium::kitty_compressed;
    } else if (wants(Graphics::sixel) && abilities.sixel && sixel_pixels(window).height > 0) {
        canvas.medium = Canvas::Medium::sixel;
        canvas.shades = std::min(canvas.shades, abilities.sixel_registers);
        canvas.largest_sixel =
            abilities.largest_sixel.value_or(Size{most_pixels_a_side, most_pixels_a_side});
    } else {
        return std::nullopt;
    }
    return canvas;
}

} // namespace ember::app
