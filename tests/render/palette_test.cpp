#include <ember/core/rule.hpp>
#include <ember/render/palette.hpp>

#include <catch2/catch_test_macros.hpp>

#include <algorithm>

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

TEST_CASE("every rule's palette exists and brightens with heat", "[palette]") {
    const auto brightness = [](Rgb color) { return color.red + color.green + color.blue; };
    for (const Rule& rule : rules) {
        const std::vector<Rgb> colors = palette_named(rule.palette).stretched_over(rule.levels());
        CHECK(std::ssize(colors) == rule.levels());
        CHECK(std::ranges::is_sorted(colors, {}, brightness));
    }
}

} // namespace ember::test
