#include "support/cases.hpp"

#include <ember/render/text_encoders.hpp>

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators_range.hpp>

#include <algorithm>
#include <cmath>

namespace ember::test {

TEST_CASE("a framing stays inside the grid and the screen, and keeps its shape", "[framing]") {
    Cases cases;
    for (int trial = 0; trial < 20'000; ++trial) {
        const Size grid = cases.size_up_to({max_side >> (trial % 13), max_side >> (trial % 17)});
        const Size screen = cases.size_up_to({500, 300});
        CAPTURE(grid, screen);
        const auto [first_column, first_row, cells, pixels] =
            frame_fire(rules[trial % rules.size()], grid, {screen});

        REQUIRE(first_row == 0);
        REQUIRE(first_column >= 0);
        REQUIRE(first_column + cells.width <= grid.width);
        REQUIRE(cells.height <= grid.height);
        REQUIRE(std::min(pixels.width, pixels.height) >= 1);
        REQUIRE(pixels.width <= std::min(screen.width, cells.width));
        REQUIRE(pixels.height <= std::min(screen.height, cells.height));

        // The two scales agree to within a pixel.
        const double skew = 1.0 * pixels.width * cells.height - 1.0 * pixels.height * cells.width;
        REQUIRE(std::abs(skew) <= cells.width + cells.height);
    }
}

TEST_CASE("the view shows the whole grid, unless its flames would be a line", "[framing]") {
    constexpr Size screen{200, 100};
    const Framing whole = frame_fire(blaze_rule, {16384, 9216}, {screen});
    CHECK(whole.cells == Size{16384, 9216});
    CHECK(whole.pixels == Size{178, 100});

    const Framing short_flames = frame_fire(rise_rule, {16384, 9216}, {screen});
    CHECK(short_flames.cells == screen);
    CHECK(short_flames.first_column == 8092);

    const Framing flat_grid = frame_fire(blaze_rule, {max_side, 500}, {screen});
    CHECK(flat_grid.cells == Size{1000, 500});
    CHECK(flat_grid.pixels == screen);
}

TEST_CASE("flames that fit are shown cell for cell, without the cold rows above", "[framing]") {
    const Framing framing = frame_fire(ember_rule, {80, 28}, display_of({80, 24}, Glyphs::cell));
    CHECK(framing.cells == Size{80, 24});
    CHECK(framing.pixels == Size{80, 24});

    // As under tmux's status line. Only sparks are lost.
    const auto on_lines = [](int lines) {
        return frame_fire(ember_rule, {80, 28}, display_of({80, lines}, Glyphs::cell));
    };
    CHECK(on_lines(23).pixels == Size{80, 23});
    CHECK(on_lines(14).pixels == Size{40, 14});
}

TEST_CASE("tall pixels do not stretch a shrunk grid", "[framing]") {
    const Display display = display_of({200, 50}, Glyphs::cell);
    CHECK(frame_fire(blaze_rule, {1000, 1000}, display).pixels == Size{100, 50});
    CHECK(fill_display(blaze_rule, display).cells == Size{1600, 800});
}

TEST_CASE("the default grid fills the screen, and stays affordable", "[framing]") {
    CHECK(fill_display(blaze_rule, {{80, 48}}).cells == Size{1200, 720});
    Cases cases;
    for (int trial = 0; trial < 2000; ++trial) {
        const Size terminal = cases.size_up_to({2048, 500});
        const Display display = display_of(terminal, trial % 2 == 0 ? Glyphs::half : Glyphs::cell);
        CAPTURE(terminal);
        for (const Rule& rule : rules) {
            const Framing framing = fill_display(rule, display);
            REQUIRE(framing.pixels.width >= display.pixels.width);
            REQUIRE(framing.pixels.height >= display.pixels.height);
            REQUIRE(framing.cells.area() <= 16'000'000);
        }
        if (terminal.width <= 100 * terminal.height) {
            REQUIRE(fill_display(blaze_rule, display).cells.height >= 480);
        }
    }
}

TEST_CASE("classic flames take from half to all of a window's height", "[framing]") {
    const Rule rule = GENERATE(from_range(std::span(rules).subspan(1)));
    const Glyphs glyphs = GENERATE(Glyphs::half, Glyphs::cell);
    for (int rows = 24; rows <= 100; ++rows) {
        const int grid_rows = fill_display(rule, display_of({4 * rows, rows}, glyphs)).cells.height;
        CAPTURE(rule.name, rows, grid_rows);
        REQUIRE(rule.flame_rows <= grid_rows);
        REQUIRE(rule.flame_rows >= grid_rows / 2);
    }
}

TEST_CASE("a screen's own pixels enlarge a small grid by a whole factor", "[framing]") {
    CHECK(frame_fire(psx_rule, {320, 168}, screen_display({1280, 600})).pixels == Size{960, 504});
    CHECK(frame_fire(psx_rule, {320, 168}, {{1280, 600}}).pixels == Size{320, 168});
}

} // namespace ember::test
