#pragma once

#include <ember/render/framing.hpp>
#include <ember/render/palette.hpp>
#include <ember/render/picture.hpp>

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

namespace ember {

enum class ColorMode : std::uint8_t { truecolor, indexed };

enum class Glyphs : std::uint8_t {
    /// Two square pixels to a character, one above the other.
    half,
    /// One tall pixel to a character.
    cell,
};

/// The pixels on a terminal of this many characters.
constexpr Display display_of(Size terminal, Glyphs glyphs) {
    if (glyphs == Glyphs::cell) {
        return {.pixels = terminal, .pixel_aspect = 2};
    }
    return {.pixels = {terminal.width, 2 * terminal.height}};
}

/// Turns pictures into the escape sequences that change the last one into the next.
///
/// It draws only `▄` and spaces, the two glyphs that every terminal shows without seams. A frame
/// assumes nothing about the cursor, never scrolls, and leaves the colours reset.
class AnsiEncoder {
public:
    /// `palette` has a colour for every index that the pictures use.
    AnsiEncoder(Size terminal, std::span<const Rgb> palette, ColorMode mode,
                Glyphs glyphs = Glyphs::half);

    /// `picture` has the pixels of `display_of`. The first frame paints every cell, and an
    /// unchanged one is empty. The bytes stay valid until the next call. Nothing is allocated.
    [[nodiscard]] std::string_view encode(const Picture& picture);

private:
    /// The lowest palette index that has a given colour on the terminal.
    using ColorId = std::uint16_t;
    static constexpr ColorId unknown_color = 256;

    struct Cell {
        ColorId upper = unknown_color;
        ColorId lower = unknown_color;

        friend bool operator==(Cell, Cell) = default;
    };

    /// Text formatted ahead of time, in a slot that one vector move copies whole.
    struct Snippet {
        std::array<char, 15> text{};
        std::uint8_t length = 0;

        Snippet() = default;
        explicit Snippet(std::string_view content);
    };

    class Pen;

    void fill_back_buffer(const Picture& picture);

    Size terminal_;
    Size pixels_;
    std::array<ColorId, 256> color_ids_{};
    /// What follows `38;` or `48;` to select each colour.
    std::vector<Snippet> colors_;
    std::vector<Snippet> decimals_;
    /// What the terminal shows, and what it should show.
    std::vector<Cell> front_;
    std::vector<Cell> back_;
    /// Room for the longest possible frame. It is not cleared, so only what is used takes memory.
    std::unique_ptr<char[]> bytes_; // NOLINT(modernize-avoid-c-arrays)
};

} // namespace ember
