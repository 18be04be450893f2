#include <ember/render/text_encoders.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdlib>

namespace ember {
namespace {

constexpr int first_foreground = 30;
constexpr int first_background = 40;

int nearest_cube_step(int channel) {
    constexpr std::array steps{0x00, 0x5F, 0x87, 0xAF, 0xD7, 0xFF};
    const auto distance = [&](int step) { return std::abs(step - channel); };
    return static_cast<int>(std::ranges::min_element(steps, {}, distance) - steps.begin());
}

std::string parameters(int first_code, Rgb color, ColorMode mode) {
    const int extended_code = first_code + 8;
    const int first_bright_code = first_code + 60;
    switch (mode) {
    case ColorMode::truecolor:
        return fmt::format("{};2;{};{};{}", extended_code, color.red, color.green, color.blue);
    case ColorMode::indexed:
        return fmt::format("{};5;{}", extended_code, nearest_xterm_index(color));
    case ColorMode::basic: {
        const int index = nearest_basic_index(color);
        return std::to_string(index < 8 ? first_code + index : first_bright_code + index - 8);
    }
    case ColorMode::none:
        break;
    }
    return "";
}

} // namespace

int nearest_xterm_index(Rgb color) {
    constexpr int first_cube_index = 16;
    return first_cube_index + 36 * nearest_cube_step(color.red) +
           6 * nearest_cube_step(color.green) + nearest_cube_step(color.blue);
}

int nearest_basic_index(Rgb color) {
    constexpr int black = 0;
    constexpr int white = 7;
    constexpr int bright = 8;
    const int strongest = std::max({color.red, color.green, color.blue});
    if (strongest < 48) {
        return black;
    }
    const auto bit = [&](int channel) { return 5 * channel > 3 * strongest ? 1 : 0; };
    const int hue = bit(color.red) + 2 * bit(color.green) + 4 * bit(color.blue);
    if (hue == white && strongest < 144) {
        return bright + black;
    }
    return strongest < 216 ? hue : bright + hue;
}

std::string foreground_parameters(Rgb color, ColorMode mode) {
    return parameters(first_foreground, color, mode);
}

std::string background_parameters(Rgb color, ColorMode mode) {
    return parameters(first_background, color, mode);
}

} // namespace ember
