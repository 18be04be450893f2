#include "escapes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

namespace ember {
namespace {

std::string_view label_colors(ColorMode mode) {
    switch (mode) {
    case ColorMode::none:
        return "\x1b[7m";
    case ColorMode::basic:
        return "\x1b[97;40m";
    default:
        return "\x1b[38;5;231;48;5;236m";
    }
}

} // namespace

char ascii_glyph(int level, int levels) {
    constexpr std::string_view ramp = " .:-=+*#%@";
    const int top_level = std::max(levels - 1, 1);
    return ramp[(level * (std::ssize(ramp) - 1) + top_level / 2) / top_level];
}

void append_move(std::string& bytes, int row, int column) {
    fmt::format_to(std::back_inserter(bytes), "\x1b[{};{}H", row + 1, column + 1);
}

void append_labels(std::string& bytes, std::span<const Label> labels, ColorMode mode) {
    if (labels.empty()) {
        return;
    }
    bytes += label_colors(mode);
    for (const Label& label : labels) {
        append_move(bytes, label.row, label.column);
        bytes += label.text;
    }
    bytes += reset_colors;
}

void LabelEraser::append_erasures(std::string& bytes, std::span<const Label> labels) {
    for (const Label& old : shown_) {
        const auto takes_its_place = [&](const Label& label) {
            return label.row == old.row && label.column == old.column &&
                   label.text.size() >= old.text.size();
        };
        if (std::ranges::none_of(labels, takes_its_place)) {
            append_move(bytes, old.row, old.column);
            bytes.append(old.text.size(), ' ');
        }
    }
    shown_.assign(labels.begin(), labels.end());
}

} // namespace ember
