#pragma once

#include <ember/core/rule.hpp>

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace ember {

struct Rgb {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;

    friend constexpr bool operator==(Rgb, Rgb) = default;
};

struct Palette {
    std::string_view name;
    std::string_view summary;
    /// Evenly spaced from cold to hot, as 0xRRGGBB.
    std::vector<std::uint32_t> stops;

    /// One colour for each of `levels` levels, which is at least 2.
    [[nodiscard]] std::vector<Rgb> stretched_over(int levels) const;

    /// One colour for each of the rule's levels.
    [[nodiscard]] std::vector<Rgb> colors_for(const Rule& rule) const;
};

/// Every palette.
[[nodiscard]] std::span<const Palette> palettes();

/// As many colours as before, but at most `shades` different ones, which is at least 2.
/// Neighbouring pixels then often match, and a match costs no bytes.
[[nodiscard]] std::vector<Rgb> with_shades(std::span<const Rgb> colors, int shades);

/// The colours of a fire in front of `background`, which shows through where they are dim. Without
/// this, the flames would have a black outline.
[[nodiscard]] std::vector<Rgb> in_front_of(Rgb background, std::span<const Rgb> colors);

/// The nearest colour in the 6x6x6 cube of a 256-colour terminal. The grey ramp is left out: it
/// is often nearer to a dark red, and would fringe the flames with grey.
[[nodiscard]] int nearest_xterm_index(Rgb color);

/// One of the 16 colours that every terminal has. Themes change them, so it goes by hue.
[[nodiscard]] int nearest_basic_index(Rgb color);

} // namespace ember
