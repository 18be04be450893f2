#include "support/fires.hpp"
#include "support/process.hpp"
#include "support/screen.hpp"

#include <ember/render/viewport.hpp>

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

namespace ember::test {

using Catch::Matchers::ContainsSubstring;

TEST_CASE("piped frames replay to the grid after warmup + frames steps", "[stream]") {
    const auto [setting, mode, shades] = GENERATE(table<std::string, ColorMode, int>({
        {"ember-fast --color truecolor --shades 256", ColorMode::truecolor, 256},
        {"ember-fast --color 16 --glyphs blocks", ColorMode::basic, 256},
        {"COLORTERM=truecolor ember-fast", ColorMode::truecolor, 40},
        {"TERM=xterm-kitty ember-fast", ColorMode::truecolor, 40},
        {"XTERM_VERSION='XTerm(379)' ember-fast", ColorMode::truecolor, 40},
        {"COLORTERM=truecolor STY=1.pts ember-fast", ColorMode::indexed, 256},
        {"ember-fast --color truecolor", ColorMode::truecolor, 40},
        {"COLORTERM=truecolor ember-fast --color 256", ColorMode::indexed, 256},
        {"unset TERM; ember-fast", ColorMode::indexed, 256},
    }));
    const auto result =
        Workspace().run(setting + " --grid 200x100 --size 40x10 --seed 7 --warmup 60 --frames 30");
    CAPTURE(setting);
    REQUIRE(result.status == 0);
    CHECK(result.error.empty());
    CHECK(result.out.find_first_of("?\n") == std::string::npos);

    Simulation fire({.size = {200, 100}, .seed = 7});
    advance(fire, 90);
    Viewport viewport(frame_fire(blaze_rule, {200, 100}, {{40, 20}}), {40, 20});
    Screen screen({40, 10});
    screen.feed(result.out);
    const std::vector<Rgb> colors = with_shades(palettes().front().stretched_over(256), shades);
    CHECK(screen.difference_from(viewport.draw(fire), colors, {.color = mode}).empty());
    CHECK(screen.colors_are_reset());
}

TEST_CASE("ember's original picture is one space a cell, in its 16 colours", "[stream]") {
    constexpr Size size{80, 28};
    constexpr std::array indices{16,  52,  88,  124, 160, 196, 202, 208,
                                 214, 220, 226, 227, 228, 229, 230, 231};
    const auto result =
        Workspace().run("ember-fast --rule ember --grid 80x28 --glyphs cell --color 256 "
                        "--size 80x28 --seed 3 --fuel 1 --wind -.25 --frames 5");
    CHECK(result.out.find("▄") == std::string::npos);

    Simulation fire({.rule = ember_rule, .size = size, .seed = 3, .wind = -0.25});
    advance(fire, 5);
    Screen screen(size);
    screen.feed(result.out);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            const Heat heat = fire.grid().row(size.height - 1 - y)[x];
            REQUIRE(screen.pixel(x, 2 * y) == "index " + std::to_string(indices.at(heat)));
        }
    }
}

TEST_CASE("a default frame in truecolor is under 140 kB at 200x50", "[stream]") {
    const auto result = Workspace().run(
        "ember-fast --size 200x50 --color truecolor --seed 1 --warmup 180 --frames 50");
    CHECK(result.out.size() / 50 < 140'000);
    CHECK(result.out.size() / 50 > 100'000);
}

TEST_CASE("a pipe needs an end", "[stream]") {
    const auto result = Workspace().run("ember-fast");
    CHECK(result.status == 2);
    CHECK(result.out.empty());
    CHECK_THAT(result.error,
               ContainsSubstring("--frames or --duration") && ContainsSubstring("ssh -t"));
}

TEST_CASE("a pipe's duration is in fire time", "[stream]") {
    const auto [flags, frames] = GENERATE(table<std::string, std::string>({
        {"--duration 100", "3000"},
        {"--duration 100 --fps 0", "3000"},
        {"--duration 100 --fps 0.5", "50"},
        {"--duration 100 --frames 7", "7"},
        {"--duration 0.001", "1"},
    }));
    const auto result = Workspace().run("ember-fast --rule rise --size 4x2 --stats " + flags);
    CHECK_THAT(result.error, ContainsSubstring("frames    " + frames + " in"));
}

TEST_CASE("a closed pipe ends the fire quietly", "[stream]") {
    const auto result = Workspace().run("(ember-fast --duration 1e6; echo $? >&2) | head -c 10");
    CHECK(result.out.size() == 10);
    CHECK(result.error == "0\n");
}

TEST_CASE("a failed write to standard output exits 1", "[stream]") {
    const auto result = Workspace().run("ulimit -f 4; ember-fast --frames 100 > frames");
    CHECK(result.status == 1);
    CHECK_THAT(result.error, ContainsSubstring("cannot write the output"));
}

} // namespace ember::test
