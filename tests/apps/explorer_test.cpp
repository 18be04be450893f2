#include "controls/explorer.hpp"
#include "controls/meter.hpp"
#include "support/fires.hpp"

#include <catch2/catch_test_macros.hpp>

namespace ember::test {
namespace {

using app::Action;

constexpr Display explored_display{{80, 48}};

app::Explorer explorer_of(const Rule& rule, double fuel = 1) {
    app::FireSettings settings;
    settings.rule = rule;
    settings.grid = {320, 192};
    settings.fuel = fuel;
    return {settings, explored_display, app::Engine(settings, {320, 192})};
}

} // namespace

TEST_CASE("switching kernel keeps the fire, and skips a kernel that lacks the rule", "[explorer]") {
    app::Explorer explorer = explorer_of(blaze_rule);
    explorer.engine().warm_up(50);
    const std::string cells = cells_of(explorer.engine().fire().grid());
    CHECK(explorer.apply(Action::next_kernel) == "kernel simd");
    CHECK(explorer.apply(Action::next_kernel) == "kernel reference");
    CHECK(explorer.apply(Action::next_kernel) == "kernel parallel");
    CHECK(cells_of(explorer.engine().fire().grid()) == cells);
}

TEST_CASE("the palette follows the rule until the user chooses one", "[explorer]") {
    app::Explorer explorer = explorer_of(blaze_rule);
    explorer.apply(Action::next_rule);
    CHECK(explorer.scene().settings.palette_in_use().name == "ember");
    explorer.apply(Action::next_palette);
    explorer.apply(Action::next_rule);
    CHECK(explorer.scene().settings.palette_in_use().name == "doom");
}

TEST_CASE("the user's own palette comes round again", "[explorer]") {
    app::FireSettings settings;
    settings.palette = Palette{.name = "custom", .summary = "", .stops = {0x000000, 0x123456}};
    app::Explorer explorer(settings, explored_display,
                           app::Engine(settings, settings.grid_for(explored_display)));
    for (std::size_t press = 0; press <= palettes().size(); ++press) {
        explorer.apply(Action::next_palette);
    }
    CHECK(explorer.scene().settings.colors() == settings.colors());
}

TEST_CASE("wind and fuel move in exact tenths, and relighting restores the fuel", "[explorer]") {
    app::Explorer explorer = explorer_of(blaze_rule, 0.65);
    for (const Action action : {Action::wind_right, Action::wind_right, Action::wind_right,
                                Action::wind_left, Action::wind_left}) {
        explorer.apply(action);
    }
    CHECK(explorer.apply(Action::wind_left) == "wind 0");
    CHECK(explorer.apply(Action::put_out_or_relight) == "put out: fuel 0");
    CHECK(explorer.apply(Action::less_fuel) == "fuel 0");
    CHECK(explorer.engine().fire().grid().row(0)[0] == 0);
    CHECK(explorer.apply(Action::put_out_or_relight) == "relit: fuel 0.65");
}

TEST_CASE("the left button is a torch at home, and pans when zoomed", "[explorer]") {
    using app::MouseMove;
    app::Explorer explorer = explorer_of(blaze_rule, 0);
    const Simulation& fire = explorer.engine().fire();
    const auto stroke = [&] {
        explorer.apply({.move = MouseMove::press_left, .spot = {0.25, 0.25}});
        explorer.apply({.move = MouseMove::drag, .spot = {0.5, 0.25}});
        explorer.apply({.move = MouseMove::release, .spot = {0.5, 0.25}});
    };
    explorer.apply(Action::zoom_in);
    const int column = explorer.scene().framing.first_column;
    stroke();
    CHECK(explorer.scene().framing.first_column == column - 40);
    CHECK(explorer.scene().has_locator);
    CHECK(fire.lit_rows() == 1);

    explorer.apply(Action::zoom_home);
    stroke();
    CHECK(fire.grid().row(144)[80] == 255);
    CHECK(fire.grid().row(144)[120] > 200);
    CHECK(fire.grid().row(144)[160] == 255);
    CHECK_FALSE(explorer.scene().has_locator);
}

TEST_CASE("after any keys, the kernel covers the rule and the view fits the grid", "[explorer]") {
    Cases cases;
    app::Explorer explorer = explorer_of(rise_rule);
    for (int press = 0; press < 600; ++press) {
        explorer.apply(static_cast<Action>(cases.between(0, static_cast<int>(Action::pan_right))));
        if (press % 10 == 0) {
            explorer.set_display({cases.size_up_to({100, 60}), cases.between(1, 2)});
        }
        explorer.step();
        const app::Scene scene = explorer.scene();
        REQUIRE(scene.settings.kernel.covers(explorer.engine().fire().rule()));
        REQUIRE(scene.framing.first_column + scene.framing.cells.width <= scene.grid.width);
        REQUIRE(scene.framing.first_row + scene.framing.cells.height <= scene.grid.height);
    }
}

TEST_CASE("the status line's figures are of the kernel in use alone", "[explorer]") {
    using app::Seconds;
    app::Meter meter;
    meter.totals() = {
        .elapsed = Seconds(10), .steps = {600, 9'000'000'000, Seconds(1)}, .draws = {.count = 600}};
    meter.restart();
    meter.totals() = {.elapsed = Seconds(12),
                      .steps = {604, 9'200'000'000, Seconds(3)},
                      .draws = {.count = 604, .bytes = 400'000, .encoding = Seconds(0.001)}};
    app::FireSettings settings;
    settings.kernel = kernel_named("reference");
    CHECK(app::status_fields(settings, {8, 6}, meter.recent(false)) ==
          std::vector<std::string>{"blaze 8x6", "reference, 1 thread", "2.0 fps", "0.10 Gcells/s",
                                   "step 500 ms", "encode 0.25 ms", "100.0 kB/frame"});
}

} // namespace ember::test
