#include <ember/render/palette.hpp>

#include <algorithm>

namespace ember {

std::vector<Rgb> Palette::stretched_over(int levels) const {
    const int top_level = levels - 1;
    const int last_stop = static_cast<int>(stops.size()) - 1;

    std::vector<Rgb> colors;
    for (int level = 0; level < levels; ++level) {
        const int cooler = level * last_stop / top_level;
        const int hotter = std::min(cooler + 1, last_stop);
        const int progress = level * last_stop % top_level;
        const auto channel = [&](int shift) {
            const int from = static_cast<std::uint8_t>(stops[cooler] >> shift);
            const int to = static_cast<std::uint8_t>(stops[hotter] >> shift);
            const int mix = from * (top_level - progress) + to * progress;
            return static_cast<std::uint8_t>((mix + top_level / 2) / top_level);
        };
        colors.push_back({.red = channel(16), .green = channel(8), .blue = channel(0)});
    }
    return colors;
}

std::vector<Rgb> Palette::colors_for(const Rule& rule) const {
    Palette used = *this;
    if (name == rule.palette) {
        used.stops.assign(stops.begin() + rule.darkest_colors_unused, stops.end());
    }
    return used.stretched_over(rule.levels());
}

std::span<const Palette> palettes() {
    static const std::vector<Palette> all{
        {.name = "flame",
         .summary = "black through orange to warm white",
         .stops = {0x000000, 0x460800, 0xA01900, 0xE14600, 0xFF820A, 0xFFBE28, 0xFFEB82, 0xFFFFF0}},
        // All of these are in xterm's cube, so 256-colour output shows them exactly.
        {.name = "ember",
         .summary = "16 bright terminal colours",
         .stops = {0x000000, 0x5F0000, 0x870000, 0xAF0000, 0xD70000, 0xFF0000, 0xFF5F00, 0xFF8700,
                   0xFFAF00, 0xFFD700, 0xFFFF00, 0xFFFF5F, 0xFFFF87, 0xFFFFAF, 0xFFFFD7, 0xFFFFFF}},
        // The PlayStation's, as Fabien Sanglard lists them.
        {.name = "doom",
         .summary = "the 37 colours of PlayStation DOOM",
         .stops = {0x070707, 0x1F0707, 0x2F0F07, 0x470F07, 0x571707, 0x671F07, 0x771F07, 0x8F2707,
                   0x9F2F07, 0xAF3F07, 0xBF4707, 0xC74707, 0xDF4F07, 0xDF5707, 0xDF5707, 0xD75F07,
                   0xD75F07, 0xD7670F, 0xCF6F0F, 0xCF770F, 0xCF7F0F, 0xCF8717, 0xC78717, 0xC78F17,
                   0xC7971F, 0xBF9F1F, 0xBF9F1F, 0xBFA727, 0xBFA727, 0xBFAF2F, 0xB7AF2F, 0xB7B72F,
                   0xB7B737, 0xCFCF6F, 0xDFDF9F, 0xEFEFC7, 0xFFFFFF}},
        {.name = "ice",
         .summary = "black through blue to cold white",
         .stops = {0x000000, 0x020A46, 0x0428A0, 0x0A5AE1, 0x1496FF, 0x46C8FF, 0xA0EBFF, 0xF5FFFF}},
        // It brightens evenly, and its hue goes from blue to yellow, which red-green blindness
        // keeps.
        {.name = "dusk",
         .summary = "navy through grey to gold; safe for colour blindness",
         .stops = {0x000000, 0x061C4B, 0x1E3C82, 0x556482, 0x918C73, 0xCDB450, 0xFADC50, 0xFFFFF0}},
        {.name = "violet",
         .summary = "black through purple and pink to white",
         .stops = {0x000000, 0x230546, 0x5A0A8C, 0x9B19AF, 0xDC3CA0, 0xFF7896, 0xFFC3B4, 0xFFFAF5}},
        {.name = "toxic",
         .summary = "black through green to pale yellow",
         .stops = {0x000000, 0x022805, 0x055A09, 0x149109, 0x46C309, 0x96E619, 0xDCFA6E, 0xFFFFF0}},
        {.name = "ash", .summary = "black through grey to white", .stops = {0x000000, 0xFFFFFF}},
    };
    return all;
}

std::vector<Rgb> in_front_of(Rgb background, std::span<const Rgb> colors) {
    constexpr int opaque = 192;
    std::vector<Rgb> mixed;
    for (const Rgb color : colors) {
        const int brightness = std::max({color.red, color.green, color.blue});
        const int clearness = std::max(opaque - brightness, 0);
        const auto channel = [&](int own, int behind) {
            return static_cast<std::uint8_t>(std::min(own + behind * clearness / opaque, 255));
        };
        mixed.push_back(color == colors.front() ? background
                                                : Rgb{channel(color.red, background.red),
                                                      channel(color.green, background.green),
                                                      channel(color.blue, background.blue)});
    }
    return mixed;
}

std::vector<Rgb> with_shades(std::span<const Rgb> colors, int shades) {
    const int top_level = static_cast<int>(colors.size()) - 1;
    const int top_shade = std::min(shades - 1, top_level);
    std::vector<Rgb> reduced;
    for (int level = 0; level <= top_level; ++level) {
        const int shade = (level * top_shade + top_level / 2) / top_level;
        reduced.push_back(colors[(shade * top_level + top_shade / 2) / top_shade]);
    }
    return reduced;
}

} // namespace ember
