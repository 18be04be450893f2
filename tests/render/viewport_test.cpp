#include "support/fires.hpp"

#include <ember/render/viewport.hpp>

#include <catch2/catch_test_macros.hpp>

#include <algorithm>
#include <cmath>

namespace ember::test {
namespace {

Picture view(const Simulation& fire, Size screen) {
    return Viewport(frame_fire(fire.rule(), fire.grid().size(), screen), screen).draw(fire);
}

} // namespace

TEST_CASE("a grid that fits is shown cell for cell, at the bottom centre", "[viewport]") {
    Cases cases;
    for (int trial = 0; trial < 100; ++trial) {
        const Size screen = cases.size_up_to({90, 60});
        const Size grid = cases.size_up_to(screen);
        Simulation fire({.rule = rules[trial % rules.size()], .size = grid});
        light_randomly(fire, cases.seed());

        const Picture picture = view(fire, screen);
        for (int height = 0; height < screen.height; ++height) {
            std::vector<Heat> expected((screen.width - grid.width) / 2);
            if (height < grid.height) {
                std::ranges::copy(fire.grid().row(height), std::back_inserter(expected));
            }
            expected.resize(screen.width);
            REQUIRE(std::ranges::equal(picture.row(screen.height - 1 - height), expected));
        }
    }
}

TEST_CASE("a pixel is the mean of the cells under it", "[viewport]") {
    constexpr Size screen{20, 10};
    for (int scale = 2; scale <= 8; ++scale) {
        Simulation fire({.size = {screen.width * scale, screen.height * scale}});
        light_randomly(fire, scale);
        const Picture picture = view(fire, screen);

        for (int pixel = 0; pixel < screen.area(); ++pixel) {
            const int x = pixel % screen.width;
            const int line = pixel / screen.width;
            double total = 0;
            for (int cell = 0; cell < scale * scale; ++cell) {
                total += fire.grid().row(line * scale + cell / scale)[x * scale + cell % scale];
            }
            REQUIRE(picture.row(screen.height - 1 - line)[x] ==
                    std::lround(total / (scale * scale)));
        }
    }
}

TEST_CASE("at any scale, even heat stays even and rows that cool go black", "[viewport]") {
    Cases cases;
    for (int trial = 0; trial < 100; ++trial) {
        const Size grid = cases.size_up_to({1500, 900});
        const Size screen = cases.size_up_to({100, 60});
        CAPTURE(grid, screen);
        Simulation hot({.size = grid});
        for (int height = 0; height < grid.height; ++height) {
            std::ranges::fill(hot.edit_grid().row(height), 255);
        }
        const Framing framing = frame_fire(blaze_rule, grid, screen);
        Viewport viewport(framing, screen);
        const auto count = [&](const Picture& picture, int level) {
            std::int64_t pixels = 0;
            for (int y = 0; y < screen.height; ++y) {
                pixels += std::ranges::count(picture.row(y), level);
            }
            return pixels;
        };
        REQUIRE(count(viewport.draw(hot), 255) == framing.pixels.area());
        REQUIRE(count(viewport.draw(Simulation({.size = grid})), 0) >=
                screen.area() - screen.width);
    }
}

TEST_CASE("a framing stays inside the grid and the screen, and keeps its shape", "[framing]") {
    Cases cases;
    for (int trial = 0; trial < 20'000; ++trial) {
        const Size grid = cases.size_up_to({max_side >> (trial % 13), max_side >> (trial % 17)});
        const Size screen = cases.size_up_to({500, 300});
        CAPTURE(grid, screen);
        const auto [first_column, cells, pixels] =
            frame_fire(rules[trial % rules.size()], grid, screen);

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
    const Framing whole = frame_fire(blaze_rule, {16384, 9216}, screen);
    CHECK(whole.cells == Size{16384, 9216});
    CHECK(whole.pixels == Size{178, 100});

    const Framing short_flames = frame_fire(rise_rule, {16384, 9216}, screen);
    CHECK(short_flames.cells == screen);
    CHECK(short_flames.first_column == 8092);

    const Framing flat_grid = frame_fire(blaze_rule, {max_side, 500}, screen);
    CHECK(flat_grid.cells == Size{1000, 500});
    CHECK(flat_grid.pixels == screen);
}

TEST_CASE("the default grid fills the screen, and stays affordable", "[framing]") {
    CHECK(grid_for_screen(blaze_rule, {80, 48}) == Size{1200, 720});
    Cases cases;
    for (int trial = 0; trial < 2000; ++trial) {
        const Size screen{cases.length_up_to(2048), 2 * cases.length_up_to(500)};
        CAPTURE(screen);
        for (const Rule& rule : rules) {
            const Size grid = grid_for_screen(rule, screen);
            REQUIRE(frame_fire(rule, grid, screen).pixels == screen);
            REQUIRE(grid.area() <= 16'000'000);
        }
        if (screen.width <= 50 * screen.height) {
            REQUIRE(grid_for_screen(blaze_rule, screen).height >= 480);
        }
    }
}

} // namespace ember::test
