#include "support/pictures.hpp"
#include "support/screen.hpp"

#include <ember/render/image_encoders.hpp>

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

namespace ember::test {
namespace {

const std::vector<Rgb> black_and_white{{0, 0, 0}, {255, 255, 255}};

Picture white_picture(Size size) {
    Picture picture(size);
    for (int y = 0; y < size.height; ++y) {
        std::ranges::fill(picture.row(y), 1);
    }
    return picture;
}

} // namespace

TEST_CASE("a kitty image decodes to its picture, however it travels", "[image]") {
    enum class Way : std::uint8_t { compressed, raw, shared, failing_to_share };
    const Way way = GENERATE(Way::compressed, Way::raw, Way::shared, Way::failing_to_share);
    Cases cases;
    for (int trial = 0; trial < 8; ++trial) {
        const Window window{cases.size_up_to({30, 10}), cases.size_up_to({9, 20})};
        const std::vector<Rgb> palette = random_palette(cases);
        Picture picture(window.pixels());
        change_some_pixels(picture, static_cast<int>(palette.size()), cases);
        picture.row(0)[0] = 0;

        std::string shared;
        KittyOptions options{.compress = way != Way::raw, .transparent = trial % 2 == 0};
        if (way == Way::shared || way == Way::failing_to_share) {
            options.share = [&](std::span<const std::byte> bytes) {
                shared.assign(reinterpret_cast<const char*>(bytes.data()), bytes.size());
                return way == Way::shared ? std::optional<std::string>("/name") : std::nullopt;
            };
        }
        const std::string payload =
            kitty_payload(make_kitty_encoder(window, palette, options)->encode(picture));
        REQUIRE((payload == "/name") == (way == Way::shared));

        const bool is_png = way == Way::compressed || way == Way::failing_to_share;
        const Image image = is_png ? decode_png(payload)
                                   : Image{picture.size(), way == Way::raw ? payload : shared};
        REQUIRE(std::ssize(image.rgba) == 4 * picture.size().area());
        REQUIRE(image.size == picture.size());
        REQUIRE(largest_error(image, rows_of(picture), palette) == 0);
        REQUIRE(image.is_opaque(0, 0) == !options.transparent);
    }
}

TEST_CASE("sixel tiles decode to their picture, and stay above the last row", "[image]") {
    Cases cases;
    for (int trial = 0; trial < 12; ++trial) {
        const Window window{{cases.between(1, 30), cases.between(3, 20)},
                            {cases.between(1, 9), cases.between(3, 15)}};
        const std::vector<Rgb> palette = random_palette(cases);
        Picture picture(sixel_pixels(window));
        change_some_pixels(picture, static_cast<int>(palette.size()), cases);
        const std::string bytes(
            make_sixel_encoder(window, palette, {.largest_image = {100, 100}})->encode(picture));

        std::int64_t pixels = 0;
        for (std::size_t tile = 0; (tile = bytes.find("\x1b[", tile)) != std::string::npos;
             ++tile) {
            const int top = (std::stoi(bytes.substr(tile + 2)) - 1) * window.character.height;
            const int left =
                (std::stoi(bytes.substr(bytes.find(';', tile) + 1)) - 1) * window.character.width;
            const Image image = decode_sixel(bytes.substr(tile));
            CAPTURE(trial, left, top, image.size);
            REQUIRE(std::max(image.size.width, image.size.height) <= 100);
            REQUIRE(top + image.size.height <= window.pixels().height - window.character.height);
            // Sixel gives colours in whole percent.
            REQUIRE(largest_error(image, rows_of(picture), palette, left, top) <= 2);
            pixels += image.size.area();
        }
        REQUIRE(pixels == picture.size().area());
    }
}

TEST_CASE("an image keeps clear of a label, and erases it when it has gone", "[image]") {
    constexpr Window window{{8, 4}, {3, 6}};
    const bool is_sixel = GENERATE(false, true);
    const auto encoder = is_sixel ? make_sixel_encoder(window, black_and_white, {})
                                  : make_kitty_encoder(window, black_and_white, {});
    const Picture picture = white_picture(is_sixel ? sixel_pixels(window) : window.pixels());
    const std::array labels{Label{.row = 1, .column = 2, .text = "hi"}};

    const std::string bytes(encoder->encode(picture, labels));
    const Image image = is_sixel ? decode_sixel(bytes) : decode_png(kitty_payload(bytes));
    for (int pixel = 0; pixel < picture.size().area(); ++pixel) {
        const int x = pixel % picture.size().width;
        const int y = pixel / picture.size().width;
        const bool is_covered = x >= 6 && x < 12 && y >= 6 && y < 12;
        REQUIRE((is_sixel ? image.color(x, y) == black_and_white.back() : image.is_opaque(x, y)) ==
                !is_covered);
    }

    Screen screen(window.characters);
    screen.feed(bytes);
    CHECK(screen.text().find("hi") != std::string::npos);
    screen.feed(encoder->encode(picture));
    CHECK(screen.text().find_first_not_of(" \n") == std::string::npos);
}

} // namespace ember::test
