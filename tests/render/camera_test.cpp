#include "support/fires.hpp"

#include <ember/render/camera.hpp>
#include <ember/render/locator.hpp>

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>

namespace ember::test {
namespace {

Camera camera_on(const Rule& rule, Size grid, Size screen) {
    return {grid, screen, frame_fire(rule, grid, {screen})};
}

} // namespace

TEST_CASE("zoom goes from the whole grid to enlarged cells, and back", "[camera]") {
    constexpr Size grid{16384, 9216};
    for (const Rule& rule : rules) {
        Camera camera = camera_on(rule, grid, {200, 100});
        for (int turn = 0; turn < 20; ++turn) {
            camera.zoom_in({});
        }
        CHECK(camera.framing().cells == Size{13, 7});
        CHECK(camera.framing().pixels == Size{13 * 16, 7 * 16});
        for (int turn = 0; turn < 20; ++turn) {
            camera.zoom_out({});
        }
        CHECK(camera.framing().cells == grid);
        CHECK(camera.is_at_home() == !rule.flame_rows);
    }
}

TEST_CASE("zooming keeps the cell under the pointer, and dragging carries it", "[camera]") {
    using Catch::Matchers::WithinAbs;
    Camera camera = camera_on(blaze_rule, {6000, 3000}, {200, 100});
    constexpr Spot pointer{.x = 0.3, .y = 0.6};
    const GridPoint target = camera.point_under(pointer);
    for (int turn = 0; turn < 5; ++turn) {
        camera.zoom_in(pointer);
    }
    for (int move = 0; move < 100; ++move) {
        camera.drag(0.002, -0.004);
    }
    const GridPoint found = camera.point_under({.x = 0.5, .y = 0.2});
    CHECK_THAT(found.column, WithinAbs(target.column, 2));
    CHECK_THAT(found.height, WithinAbs(target.height, 2));
}

TEST_CASE("a zoomed view stays on its place when the grid follows the screen", "[camera]") {
    Camera camera = camera_on(blaze_rule, {1600, 800}, {200, 100});
    camera.zoom_in({.x = 0.25, .y = 0.75});
    camera.zoom_in({.x = 0.25, .y = 0.75});
    const GridPoint before = camera.point_under({});
    camera.refit({3200, 1600}, {200, 100}, {.cells = {3200, 1600}, .pixels = {200, 100}});
    CHECK(camera.framing().cells == Size{800, 400});
    CHECK(camera.point_under({}).column == 2 * before.column);
    CHECK(camera.point_under({}).height == 2 * before.height);
}

TEST_CASE("whatever is done, the view stays in the grid and can be drawn", "[camera]") {
    Cases cases;
    const auto share = [&] { return cases.between(0, 100) / 100.0; };
    for (int trial = 0; trial < 100; ++trial) {
        const Rule& rule = rules[trial % rules.size()];
        const Size grid = cases.size_up_to({700, 500});
        Size screen = cases.size_up_to({100, 60});
        Simulation fire({.rule = rule, .size = grid});
        fire.heat_throughout();
        Camera camera = camera_on(rule, grid, screen);
        for (int move = 0; move < 20; ++move) {
            const int kind = cases.between(0, 6);
            if (kind < 3) {
                camera.zoom_in({share(), share()});
            } else if (kind < 4) {
                camera.zoom_out({share(), share()});
            } else if (kind < 6) {
                camera.drag(2 * share() - 1, 2 * share() - 1);
            } else {
                screen = cases.size_up_to({100, 60});
                camera.refit(grid, screen, frame_fire(rule, grid, {screen}));
            }
            const Framing view = camera.framing();
            CAPTURE(grid, screen, view.first_column, view.first_row, view.cells, view.pixels);
            REQUIRE(std::min(view.first_column, view.first_row) >= 0);
            REQUIRE(view.first_column + view.cells.width <= grid.width);
            REQUIRE(view.first_row + view.cells.height <= grid.height);

            Viewport viewport(view, screen);
            Picture& picture = viewport.draw(fire);
            REQUIRE(std::ranges::max(picture.row(screen.height - 1)) == rule.top_level);
            Locator(grid, view, {screen}).draw(fire, picture);
        }
    }
}

TEST_CASE("the locator's box is where the view is", "[camera]") {
    const Simulation cold({.size = {1000, 500}, .fuel = 0});
    const Framing top_right_quarter{
        .first_column = 500, .first_row = 250, .cells = {500, 250}, .pixels = {100, 50}};
    Picture picture({100, 50});
    Locator({1000, 500}, top_right_quarter, {{100, 50}}).draw(cold, picture);

    // The small picture is 20x10, at 78,2.
    CHECK(picture.row(2)[88] == 255);
    CHECK(picture.row(6)[97] == 255);
    CHECK(picture.row(2)[87] == 0);
    CHECK(picture.row(7)[97] == 0);
    CHECK(picture.row(4)[92] == 0);
}

} // namespace ember::test
