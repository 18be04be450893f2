#pragma once

// Encoders that draw with characters. Each takes a palette with a colour for every index that the
// pictures use, and pictures with the pixels of `display_of`.

#include <ember/render/encoder.hpp>
#include <ember/render/framing.hpp>
#include <ember/render/palette.hpp>

#include <cstdint>
#include <memory>
#include <span>

namespace ember {

/// 16 million colours, 256, 16, or the terminal's own two.
enum class ColorMode : std::uint8_t { truecolor, indexed, basic, none };

enum class Glyphs : std::uint8_t {
    /// Two square pixels to a character, in `▄` and spaces, which have no seams in any terminal.
    half,
    /// The same picture in fewer bytes, with `▀` and `█` too.
    blocks,
    /// One tall pixel to a character, as a coloured space.
    cell,
    /// One tall pixel to a character, whose ink grows with the heat.
    ascii,
};

struct TextStyle {
    ColorMode color = ColorMode::truecolor;
    /// Only `ascii` shows anything without colour.
    Glyphs glyphs = Glyphs::half;
    /// Whether the coldest colour gives way to the terminal's background.
    bool transparent = false;

    friend constexpr bool operator==(TextStyle, TextStyle) = default;
};

/// The pixels on a terminal of this many characters.
constexpr Display display_of(Size terminal, Glyphs glyphs) {
    if (glyphs == Glyphs::cell || glyphs == Glyphs::ascii) {
        return {.pixels = terminal, .pixel_aspect = 2};
    }
    return {.pixels = {terminal.width, 2 * terminal.height}};
}

/// Sends only the cells that changed, so an unchanged frame is empty. It never scrolls, and
/// allocates only for new labels.
[[nodiscard]] std::unique_ptr<Encoder>
make_diff_encoder(Size terminal, std::span<const Rgb> palette, TextStyle style);

/// Sends every cell as `▀`, and a colour only where it changes, as DOOM-fire-zig does. It is the
/// baseline for bytes.
[[nodiscard]] std::unique_ptr<Encoder>
make_repaint_encoder(Size terminal, std::span<const Rgb> palette, ColorMode color);

/// Sends lines of ASCII and no escape sequence, so each frame scrolls the last one away.
[[nodiscard]] std::unique_ptr<Encoder> make_plain_encoder(Size terminal, int levels);

/// What selects a colour in an SGR sequence, such as `48;5;196`. Empty without colour.
[[nodiscard]] std::string foreground_parameters(Rgb color, ColorMode mode);
[[nodiscard]] std::string background_parameters(Rgb color, ColorMode mode);

} // namespace ember
