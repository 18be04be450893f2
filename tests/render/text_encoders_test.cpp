#include "support/allocations.hpp"
#include "support/fires.hpp"
#include "support/pictures.hpp"
#include "support/screen.hpp"

#include <ember/kernels/registry.hpp>
#include <ember/render/viewport.hpp>

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include <stdexcept>

namespace ember::test {
namespace {

const std::vector<Rgb> red_green_red{{255, 0, 0}, {0, 255, 0}, {255, 0, 0}};
const std::vector<Rgb> black_red_green_blue{{0, 0, 0}, {255, 0, 0}, {0, 255, 0}, {0, 0, 255}};

Picture picture_of(const std::vector<std::vector<std::uint8_t>>& rows) {
    Picture picture({static_cast<int>(rows.front().size()), static_cast<int>(rows.size())});
    for (int y = 0; y < picture.size().height; ++y) {
        std::ranges::copy(rows[y], picture.row(y).begin());
    }
    return picture;
}

} // namespace

TEST_CASE("replayed in libvterm, every frame shows its picture", "[text]") {
    const TextStyle style{.color =
                              GENERATE(ColorMode::truecolor, ColorMode::indexed, ColorMode::basic),
                          .glyphs = GENERATE(Glyphs::half, Glyphs::blocks),
                          .transparent = GENERATE(false, true)};
    Cases cases;
    for (int trial = 0; trial < 30; ++trial) {
        const Size terminal = trial == 0 ? Size{128, 2} : cases.size_up_to({200, 10});
        const std::vector<Rgb> palette = random_palette(cases);
        const auto encoder = make_diff_encoder(terminal, palette, style);
        Picture picture(display_of(terminal, style.glyphs).pixels);
        Screen screen(terminal);
        screen.feed("#");

        for (int frame = 0; frame < 4; ++frame) {
            change_some_pixels(picture, static_cast<int>(palette.size()), cases);
            screen.feed(encoder->encode(picture));
            const std::string difference = screen.difference_from(picture, palette, style);
            CAPTURE(style.color, style.glyphs, style.transparent, terminal, trial, frame,
                    difference);
            REQUIRE(difference.empty());
            REQUIRE(screen.colors_are_reset());
            REQUIRE(screen.modes().lines_scrolled == 0);
            REQUIRE(encoder->encode(picture).empty());
            screen.feed("\x1b[H");
        }
    }
}

TEST_CASE("the baseline shows the same picture, on any screen", "[text]") {
    const ColorMode color = GENERATE(ColorMode::truecolor, ColorMode::indexed);
    Cases cases;
    for (int trial = 0; trial < 30; ++trial) {
        const Size terminal = cases.size_up_to({100, 10});
        const std::vector<Rgb> palette = random_palette(cases);
        const auto encoder = make_repaint_encoder(terminal, palette, color);
        Picture picture(display_of(terminal, Glyphs::half).pixels);
        change_some_pixels(picture, static_cast<int>(palette.size()), cases);
        static_cast<void>(encoder->encode(picture));

        Screen screen(terminal);
        screen.feed(encoder->encode(picture));
        REQUIRE(screen.difference_from(picture, palette, {.color = color}).empty());
    }
    CHECK(make_repaint_encoder({2, 1}, red_green_red, ColorMode::indexed)
              ->encode(picture_of({{0, 2}, {1, 1}})) ==
          "\x1b[1H\x1b[48;5;46m\x1b[38;5;196m▀▀\x1b[m");
}

TEST_CASE("only changed cells are sent, and colours only when they change", "[text]") {
    const auto encoder = make_diff_encoder({4, 1}, red_green_red, {.color = ColorMode::indexed});
    CHECK(encoder->encode(Picture({4, 2})) == "\x1b[1H\x1b[48;5;196m    \x1b[m");
    CHECK(encoder->encode(picture_of({{0, 0, 0, 0}, {0, 1, 0, 1}})) ==
          "\x1b[1;2H\x1b[48;5;196;38;5;46m▄\x1b[C▄\x1b[m");
    // Another heat, but the same colour.
    CHECK(encoder->encode(picture_of({{2, 2, 0, 0}, {0, 1, 2, 1}})).empty());
}

TEST_CASE("with all blocks, two colours draw four kinds of cell", "[text]") {
    const auto encode = [](const Picture& picture) {
        const TextStyle style{.color = ColorMode::indexed, .glyphs = Glyphs::blocks};
        return std::string(make_diff_encoder({picture.size().width, 1}, black_red_green_blue, style)
                               ->encode(picture));
    };
    CHECK(encode(picture_of({{1, 2, 2, 1}, {2, 1, 2, 1}})) ==
          "\x1b[1H\x1b[48;5;196;38;5;46m▄▀█ \x1b[m");
    // Blue replaces green, since red is wanted again.
    CHECK(encode(picture_of({{1, 3, 1}, {2, 3, 1}})) ==
          "\x1b[1H\x1b[48;5;196;38;5;46m▄\x1b[38;5;21m█ \x1b[m");
}

TEST_CASE("blocks take under 1/1.7 of the baseline's bytes, or 1/2.2 in 256 colours", "[text]") {
    const auto [name, color, gain] = GENERATE(table<std::string_view, ColorMode, double>(
        {{"doom", ColorMode::truecolor, 1.7}, {"ember", ColorMode::indexed, 2.2}}));
    constexpr Size terminal{200, 50};
    constexpr Display display = display_of(terminal, Glyphs::blocks);
    const Framing framing = fill_display(psx_rule, display);
    const std::vector<Rgb> colors =
        std::ranges::find(palettes(), name, &Palette::name)->colors_for(psx_rule);

    Simulation fire = developed_fire({.rule = psx_rule, .size = framing.cells});
    Viewport viewport(framing, display.pixels);
    const auto baseline = make_repaint_encoder(terminal, colors, color);
    const auto blocks = make_diff_encoder(terminal, colors, {color, Glyphs::blocks});
    double spare_bytes = 0;
    for (int frame = 0; frame < 30; ++frame) {
        advance(fire, 1);
        const Picture& picture = viewport.draw(fire);
        spare_bytes += static_cast<double>(baseline->encode(picture).size()) -
                       gain * static_cast<double>(blocks->encode(picture).size());
    }
    CHECK(spare_bytes > 0);
}

TEST_CASE("ASCII shows heat as ink, with or without colour", "[text]") {
    const Picture ramp = picture_of({{0, 1, 2, 3}, {3, 0, 0, 0}});
    const auto encode = [&](ColorMode color) {
        return std::string(
            make_diff_encoder({4, 2}, black_red_green_blue, {color, Glyphs::ascii})->encode(ramp));
    };
    CHECK(encode(ColorMode::none) == "\x1b[1H -*@\x1b[2H@   ");
    CHECK(make_plain_encoder({4, 2}, 4)->encode(ramp) == "\n -*@\n@");

    Screen screen({4, 2});
    screen.feed(encode(ColorMode::truecolor));
    CHECK(screen.text().starts_with(" -*@\n@"));
    CHECK(screen.pixel(0, 0) == "#000000");
    CHECK(screen.ink(2, 0) == "#00ff00");
}

TEST_CASE("a label stays in front of any picture, and leaves no trace", "[text]") {
    constexpr Size terminal{70, 6};
    constexpr TextStyle style{.glyphs = Glyphs::blocks};
    const auto encoder = make_diff_encoder(terminal, black_red_green_blue, style);
    Picture picture(display_of(terminal, style.glyphs).pixels);
    Screen screen(terminal);
    Cases cases;
    for (int trial = 0; trial < 50; ++trial) {
        const int column = cases.between(0, terminal.width - 1);
        const std::array labels{
            Label{.row = cases.between(0, terminal.height - 1),
                  .column = column,
                  .text = std::string(cases.length_up_to(terminal.width - column), 'x')}};
        for (int frame = 0; frame < 3; ++frame) {
            change_some_pixels(picture, 4, cases);
            screen.feed(encoder->encode(picture, labels));
            REQUIRE(std::ranges::count(screen.text(), 'x') == std::ssize(labels.front().text));
        }
        REQUIRE(encoder->encode(picture, labels).empty());
        if (trial % 2 == 0) {
            screen.feed(encoder->encode(picture));
            REQUIRE(screen.difference_from(picture, black_red_green_blue, style).empty());
        }
    }
}

TEST_CASE("a picture of the wrong size is refused", "[text]") {
    CHECK_THROWS_AS(make_diff_encoder({4, 1}, red_green_red, {})->encode(Picture({4, 1})),
                    std::invalid_argument);
}

TEST_CASE("a whole frame allocates nothing in steady state", "[text]") {
    constexpr Size terminal{60, 20};
    constexpr Size grid{300, 200};
    Simulation fire({.size = grid});
    const auto kernel = kernels().front().make({});
    const std::int64_t before_set_up = allocations_so_far();
    constexpr Display display = display_of(terminal, Glyphs::half);
    Viewport viewport(frame_fire(fire.rule(), grid, display), display.pixels);
    const auto encoder = make_diff_encoder(terminal, palettes().front().stretched_over(256), {});
    static_cast<void>(encoder->encode(viewport.draw(fire)));
    fire.step(*kernel);

    const std::int64_t before_frames = allocations_so_far();
    std::size_t bytes = 0;
    for (int frame = 0; frame < 200; ++frame) {
        fire.step(*kernel);
        bytes += encoder->encode(viewport.draw(fire)).size();
    }
    const std::int64_t after_frames = allocations_so_far();
    CHECK(after_frames == before_frames);
    CHECK(before_frames > before_set_up);
    CHECK(bytes > 100'000);
}

} // namespace ember::test
