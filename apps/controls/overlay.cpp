#include "controls/overlay.hpp"

#include "controls/bindings.hpp"

#include <ember/core/arithmetic.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace ember::app {
namespace {

/// As many lines as the fields need, at the bottom.
void add_status(std::vector<Label>& labels, Size screen, std::span<const std::string> fields) {
    constexpr std::string_view separator = " | ";
    std::vector<std::string> lines;
    for (const std::string& field : fields) {
        if (lines.empty() ||
            std::cmp_greater(lines.back().size() + separator.size() + field.size(), screen.width)) {
            lines.push_back(" " + field);
        } else {
            lines.back().append(separator).append(field);
        }
    }
    for (int row = screen.height - static_cast<int>(lines.size());
         const std::string& line : lines) {
        labels.push_back({.row = row++, .text = fmt::format("{:<{}}", line, screen.width)});
    }
}

/// In the middle, in as many columns as the screen's height calls for.
void add_help(std::vector<Label>& labels, Size screen, std::string_view screen_mode_help) {
    const std::vector<std::string> lines = key_help(screen_mode_help);
    const auto count = static_cast<int>(lines.size());
    const int width = static_cast<int>(std::ranges::max(lines, {}, &std::string::size).size()) + 3;
    const int columns =
        std::max(std::min(divide_rounding_up(count, screen.height), screen.width / width), 1);
    const int rows = divide_rounding_up(count, columns);

    const int top = std::max((screen.height - rows) / 2, 0);
    const int left = std::max((screen.width - columns * width) / 2, 0);
    // The rows before the first and after the last are a margin.
    for (int row = -1; row <= rows; ++row) {
        std::string text;
        for (int line = row; line < row + columns * rows; line += rows) {
            const bool is_blank = row < 0 || row == rows || line >= count;
            text += fmt::format(" {:<{}}", is_blank ? "" : lines[line], width - 1);
        }
        labels.push_back({.row = top + row, .column = left, .text = text});
    }
}

} // namespace

void Overlay::announce(std::string text) {
    constexpr Seconds to_notice{1};
    constexpr Seconds to_read_a_letter{0.05};
    notice = std::move(text);
    notice_ends = notice.empty() ? never : now() + to_notice + notice.size() * to_read_a_letter;
}

std::vector<Label> Overlay::labels(Size screen, std::span<const std::string> status) const {
    std::vector<Label> labels;
    if (!notice.empty()) {
        labels.push_back({.text = fmt::format(" {} ", notice)});
    }
    add_status(labels, screen, status);
    if (shows_help) {
        add_help(labels, screen, screen_mode_help);
    }
    std::erase_if(labels,
                  [&](const Label& label) { return label.row < 0 || label.row >= screen.height; });
    for (Label& label : labels) {
        label.text = label.text.substr(0, screen.width - label.column);
    }
    return labels;
}

} // namespace ember::app
