#include "support/allocations.hpp"
#include "support/fires.hpp"
#include "support/screen.hpp"

#include <ember/kernels/registry.hpp>
#include <ember/render/ansi_encoder.hpp>
#include <ember/render/viewport.hpp>

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include <stdexcept>

namespace ember::test {
namespace {

const std::vector<Rgb> red_green_red{{255, 0, 0}, {0, 255, 0}, {255, 0, 0}};

std::vector<Rgb> random_palette(Cases& cases) {
    const auto channel = [&] { return static_cast<std::uint8_t>(cases.between(0, 255)); };
    std::vector<Rgb> palette(cases.length_up_to(256));
    for (Rgb& color : palette) {
        color = {channel(), channel(), channel()};
    }
    return palette;
}

void change_some_pixels(Picture& picture, int colors, Cases& cases) {
    const int percent = cases.length_up_to(100);
    for (int y = 0; y < picture.size().height; ++y) {
        for (std::uint8_t& pixel : picture.row(y)) {
            if (cases.between(1, 100) <= percent) {
                pixel = static_cast<std::uint8_t>(cases.between(0, colors - 1));
            }
        }
    }
}

} // namespace

TEST_CASE("replayed in libvterm, every frame shows its picture", "[ansi]") {
    const ColorMode mode = GENERATE(ColorMode::truecolor, ColorMode::indexed);
    Cases cases;
    for (int trial = 0; trial < 80; ++trial) {
        const Size terminal = cases.size_up_to({130, 20});
        const std::vector<Rgb> palette = random_palette(cases);
        AnsiEncoder encoder(terminal, palette, mode);
        Picture picture(display_of(terminal, Glyphs::half).pixels);
        Screen screen(terminal);
        screen.feed("#");

        for (int frame = 0; frame < 6; ++frame) {
            change_some_pixels(picture, static_cast<int>(palette.size()), cases);
            screen.feed(encoder.encode(picture));
            const std::string difference = screen.difference_from(picture, palette, mode);
            CAPTURE(terminal, trial, frame, difference);
            REQUIRE(difference.empty());
            REQUIRE(screen.colors_are_reset());
            REQUIRE(screen.modes().lines_scrolled == 0);
            REQUIRE(encoder.encode(picture).empty());
            screen.feed("\x1b[H");
        }
    }
}

TEST_CASE("only changed cells are sent, and colours only when they change", "[ansi]") {
    AnsiEncoder encoder({4, 1}, red_green_red, ColorMode::indexed);
    Picture picture({4, 2});
    CHECK(encoder.encode(picture) == "\x1b[1;1H\x1b[48;5;196m    \x1b[m");

    picture.row(1)[1] = 1;
    picture.row(1)[3] = 1;
    CHECK(encoder.encode(picture) == "\x1b[1;2H\x1b[48;5;196;38;5;46m▄\x1b[1C▄\x1b[m");
}

TEST_CASE("a change of heat within one colour sends nothing", "[ansi]") {
    AnsiEncoder encoder({1, 1}, red_green_red, ColorMode::truecolor);
    Picture picture({1, 2});
    CHECK(encoder.encode(picture) == "\x1b[1;1H\x1b[48;2;255;0;0m \x1b[m");
    picture.row(0)[0] = 2;
    CHECK(encoder.encode(picture).empty());
}

TEST_CASE("a picture of the wrong size is refused", "[ansi]") {
    AnsiEncoder encoder({4, 1}, red_green_red, ColorMode::indexed);
    CHECK_THROWS_AS(encoder.encode(Picture({4, 1})), std::invalid_argument);
}

TEST_CASE("a whole frame allocates nothing in steady state", "[ansi]") {
    constexpr Size terminal{60, 20};
    constexpr Size grid{300, 200};
    Simulation fire({.size = grid});
    const auto kernel = kernels().front().make({});
    const std::int64_t before_set_up = allocations_so_far();
    constexpr Display display = display_of(terminal, Glyphs::half);
    Viewport viewport(frame_fire(fire.rule(), grid, display), display.pixels);
    AnsiEncoder encoder(terminal, palettes().front().stretched_over(256), ColorMode::truecolor);
    fire.step(*kernel);

    const std::int64_t before_frames = allocations_so_far();
    std::size_t bytes = 0;
    for (int frame = 0; frame < 200; ++frame) {
        fire.step(*kernel);
        bytes += encoder.encode(viewport.draw(fire)).size();
    }
    const std::int64_t after_frames = allocations_so_far();
    CHECK(after_frames == before_frames);
    CHECK(before_frames > before_set_up);
    CHECK(bytes > 100'000);
}

} // namespace ember::test
