#include "pen.hpp"

#include <algorithm>
#include <string>

namespace ember {

Inks::Inks(Size terminal, std::span<const Rgb> palette, TextStyle style) {
    std::vector<std::string> seen;
    for (const Rgb color : palette) {
        const std::size_t index = seen.size();
        seen.push_back(foreground_parameters(color, style.color));
        ids.at(index) =
            static_cast<std::uint8_t>(std::ranges::find(seen, seen.back()) - seen.begin());
        foregrounds[index] = Snippet("\x1b[" + seen.back() + "m");
        second_foregrounds[index] = Snippet(";" + seen.back() + "m");
        backgrounds[index] = Snippet("\x1b[" + background_parameters(color, style.color) + "m");
    }
    if (style.transparent) {
        constexpr std::string_view default_background = "\x1b[49m";
        backgrounds[0] = Snippet(default_background);
    }
    for (int number = 0; number <= std::max(terminal.width, terminal.height); ++number) {
        decimals.emplace_back(std::to_string(number));
        moves_right.emplace_back(number == 1 ? "\x1b[C" : "\x1b[" + std::to_string(number) + "C");
    }
}

} // namespace ember
