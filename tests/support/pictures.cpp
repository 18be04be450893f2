#include "support/pictures.hpp"

#include "support/process.hpp"

#include <catch2/catch_test_macros.hpp>
#include <png.h>

#include <algorithm>
#include <cstdlib>

namespace ember::test {

std::vector<Rgb> random_palette(Cases& cases) {
    const auto channel = [&] { return static_cast<std::uint8_t>(cases.between(0, 255)); };
    std::vector<Rgb> palette(1 + cases.length_up_to(255));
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

Rgb Image::color(int x, int y) const {
    const auto channel = [&](int index) {
        return static_cast<std::uint8_t>(rgba.at(4 * (y * size.width + x) + index));
    };
    return {channel(0), channel(1), channel(2)};
}

bool Image::is_opaque(int x, int y) const {
    return rgba.at(4 * (y * size.width + x) + 3) != 0;
}

int largest_error(const Image& image, const Rows& rows, std::span<const Rgb> palette, int left,
                  int top) {
    int largest = 0;
    for (int y = 0; y < image.size.height; ++y) {
        for (int x = 0; x < image.size.width; ++x) {
            const Rgb found = image.color(x, y);
            const Rgb wanted = palette[rows(top + y)[left + x]];
            largest = std::max({largest, std::abs(found.red - wanted.red),
                                std::abs(found.green - wanted.green),
                                std::abs(found.blue - wanted.blue)});
        }
    }
    return largest;
}

Image decode_png(std::string_view file) {
    png_image png{};
    png.version = PNG_IMAGE_VERSION;
    REQUIRE(png_image_begin_read_from_memory(&png, file.data(), file.size()) != 0);
    png.format = PNG_FORMAT_RGBA;
    Image image{.size = {static_cast<int>(png.width), static_cast<int>(png.height)}, .rgba = {}};
    image.rgba.resize(4 * image.size.area());
    REQUIRE(png_image_finish_read(&png, nullptr, image.rgba.data(), 0, nullptr) != 0);
    return image;
}

std::string kitty_payload(std::string_view bytes) {
    std::string base64;
    std::size_t start = bytes.find("\x1b_Ga=T");
    for (bool has_more = true; has_more;) {
        const std::size_t end = bytes.find("\x1b\\", start);
        REQUIRE(end != std::string::npos);
        const std::string_view command = bytes.substr(start, end - start);
        const std::string_view chunk = command.substr(command.find(';') + 1);
        has_more = command.find("m=1;") != std::string::npos;
        REQUIRE(command.starts_with("\x1b_G"));
        REQUIRE(chunk.size() <= 4096);
        base64 += chunk;
        start = end + 2;
    }
    const Workspace workspace;
    workspace.write("payload", base64);
    const auto result = workspace.run("base64 --decode <payload");
    REQUIRE(result.status == 0);
    return result.out;
}

Image decode_sixel(std::string_view bytes) {
    const std::size_t start = bytes.find("\x1bP");
    const std::size_t end = bytes.find("\x1b\\", start);
    REQUIRE(end != std::string::npos);
    const Workspace workspace;
    workspace.write("image", std::string(bytes.substr(start, end + 2 - start)));
    const int status = workspace.run("sixel2png -i image -o image.png").status;
    if (status == 127) {
        SKIP("needs sixel2png, from libsixel");
    }
    REQUIRE(status == 0);
    return decode_png(workspace.read("image.png"));
}

} // namespace ember::test
