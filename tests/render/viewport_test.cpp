#include "support/fires.hpp"

#include <ember/render/viewport.hpp>

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators_range.hpp>

#include <algorithm>
#include <cmath>

namespace ember::test {
namespace {

Picture view(const Simulation& fire, Size screen) {
    return Viewport(frame_fire(fire.rule(), fire.grid().size(), {screen}), screen).draw(fire);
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
    const Isa isa = GENERATE(from_range(available_isas()));
    for (int scale = 2; scale <= 8; ++scale) {
        Simulation fire({.size = {screen.width * scale, screen.height * scale}});
        light_randomly(fire, scale);
        const Picture picture =
            Viewport({.cells = fire.grid().size(), .pixels = screen}, screen, isa).draw(fire);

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
        const Framing framing = frame_fire(blaze_rule, grid, {screen});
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

TEST_CASE("a view of the grid's middle shows those cells", "[viewport]") {
    Simulation fire({.size = {60, 40}});
    light_randomly(fire, 1);
    for (const int scale : {1, 4}) {
        const Size screen{10 * scale, 5 * scale};
        const Picture picture =
            Viewport({.first_column = 7, .first_row = 20, .cells = {10, 5}, .pixels = screen},
                     screen)
                .draw(fire);
        for (int pixel = 0; pixel < screen.area(); ++pixel) {
            const int x = pixel % screen.width;
            const int line = pixel / screen.width;
            REQUIRE(picture.row(screen.height - 1 - line)[x] ==
                    fire.grid().row(20 + line / scale)[7 + x / scale]);
        }
    }
}

TEST_CASE("an enlarged cell is a block of pixels, tall under rise", "[viewport]") {
    constexpr Size screen{101, 74};
    const Framing framing = fill_display(rise_rule, {screen});
    Simulation fire({.rule = rise_rule, .size = framing.cells});
    light_randomly(fire, 1);
    const Picture picture = Viewport(framing, screen).draw(fire);
    for (int line = 0; line < screen.height; ++line) {
        for (int x = 0; x < screen.width; ++x) {
            REQUIRE(picture.row(screen.height - 1 - line)[x] == fire.grid().row(line / 3)[x / 2]);
        }
    }
}

} // namespace ember::test
