#include <ember/core/rule.hpp>
#include <ember/render/palette.hpp>

#include <catch2/catch_test_macros.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace ember::test {
namespace {

const Palette& palette_named(std::string_view name) {
    const auto found = std::ranges::find(palettes(), name, &Palette::name);
    REQUIRE(found != palettes().end());
    return *found;
}

} // namespace

TEST_CASE("the ember palette is the original's 16 terminal colours", "[palette]") {
    std::vector<int> indices;
    for (const Rgb color : palette_named("ember").stretched_over(16)) {
        indices.push_back(nearest_xterm_index(color));
    }
    CHECK(indices ==
          std::vector{16, 52, 88, 124, 160, 196, 202, 208, 214, 220, 226, 227, 228, 229, 230, 231});
}

TEST_CASE("stretching keeps the stops and blends between them", "[palette]") {
    const std::vector<Rgb> colors = palette_named("flame").stretched_over(15);
    CHECK(colors[0] == Rgb{0x00, 0x00, 0x00});
    CHECK(colors[1] == Rgb{0x23, 0x04, 0x00});
    CHECK(colors[2] == Rgb{0x46, 0x08, 0x00});
    CHECK(colors[14] == Rgb{0xFF, 0xFF, 0xF0});
}

TEST_CASE("love leaves out the darkest colour of doom, and of no other palette", "[palette]") {
    const std::vector<Rgb> doom = palette_named("doom").colors_for(psx_rule);
    CHECK(doom[0] == Rgb{0x07, 0x07, 0x07});
    CHECK(doom[18] == Rgb{0xCF, 0x6F, 0x0F});
    CHECK(std::ranges::equal(palette_named("doom").colors_for(love_rule),
                             std::span(doom).subspan(1)));
    CHECK(palette_named("ice").colors_for(love_rule)[0] == Rgb{0, 0, 0});
}

TEST_CASE("fewer shades keep both ends, and stay near each colour", "[palette]") {
    const std::vector<Rgb> greys = palette_named("ash").stretched_over(256);
    for (int shades = 2; shades <= 256; ++shades) {
        std::vector<Rgb> reduced = with_shades(greys, shades);
        for (int level = 0; level < 256; ++level) {
            REQUIRE(std::abs(reduced.at(level).red - level) <= 128 / (shades - 1) + 1);
        }
        REQUIRE(reduced.front() == greys.front());
        REQUIRE(reduced.back() == greys.back());
        REQUIRE(std::ranges::unique(reduced).begin() - reduced.begin() == shades);
    }
    const std::vector<Rgb> doom = palette_named("doom").stretched_over(37);
    CHECK(with_shades(doom, 40) == doom);
}

TEST_CASE("a background shows through dim colours, and not through bright ones", "[palette]") {
    const std::vector<Rgb> colors{{7, 7, 7}, {96, 0, 0}, {255, 130, 10}};
    CHECK(in_front_of({255, 255, 255}, colors) ==
          std::vector<Rgb>{{255, 255, 255}, {223, 127, 127}, {255, 130, 10}});
}

TEST_CASE("in 16 colours a flame is black, red, yellow and white", "[palette]") {
    std::vector<int> indices;
    for (const Rgb color : palette_named("flame").stretched_over(256)) {
        if (indices.empty() || indices.back() != nearest_basic_index(color)) {
            indices.push_back(nearest_basic_index(color));
        }
    }
    CHECK(indices == std::vector{0, 1, 9, 11, 15});
}

TEST_CASE("dusk brightens at every step, whichever cone is missing", "[palette]") {
    // The sRGB luminance of Machado, Oliveira and Fernandes' (2009) simulations at full severity.
    constexpr std::array<std::array<double, 3>, 3> weights{
        {{0.114, 0.783, 0.103}, {0.278, 0.667, 0.055}, {0.211, 0.699, 0.090}}};
    const auto linear = [](int channel) { return std::pow(channel / 255.0, 2.2); };
    for (const auto& [red, green, blue] : weights) {
        double last_lightness = -1;
        for (const Rgb color : palette_named("dusk").stretched_over(16)) {
            const double lightness = std::cbrt(
                red * linear(color.red) + green * linear(color.green) + blue * linear(color.blue));
            CHECK(lightness > last_lightness + 0.03);
            last_lightness = lightness;
        }
    }
}

TEST_CASE("every palette goes from near black to near white under every rule", "[palette]") {
    const auto brightness = [](Rgb color) { return color.red + color.green + color.blue; };
    for (const Rule& rule : rules) {
        CHECK(palette_named(rule.palette).name == rule.palette);
        for (const Palette& palette : palettes()) {
            const std::vector<Rgb> colors = palette.colors_for(rule);
            CHECK(std::ssize(colors) == rule.levels());
            CHECK(brightness(colors.front()) < 50);
            CHECK(brightness(colors.back()) > 740);
        }
    }
}

} // namespace ember::test
