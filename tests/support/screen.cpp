#include "support/screen.hpp"

#include <fmt/format.h>

namespace ember::test {
namespace {

const VTermScreenCallbacks callbacks = [] {
    VTermScreenCallbacks result{};
    result.settermprop = [](VTermProp property, VTermValue* value, void* modes) {
        if (property == VTERM_PROP_ALTSCREEN) {
            static_cast<Screen::Modes*>(modes)->alternate_screen = value->boolean != 0;
        } else if (property == VTERM_PROP_CURSORVISIBLE) {
            static_cast<Screen::Modes*>(modes)->cursor_visible = value->boolean != 0;
        } else if (property == VTERM_PROP_MOUSE) {
            static_cast<Screen::Modes*>(modes)->reports_mouse = value->number != 0;
        }
        return 1;
    };
    result.sb_pushline = [](int /*columns*/, const VTermScreenCell* /*cells*/, void* modes) {
        ++static_cast<Screen::Modes*>(modes)->lines_scrolled;
        return 1;
    };
    return result;
}();

std::string describe(Rgb color) {
    return fmt::format("#{:02x}{:02x}{:02x}", color.red, color.green, color.blue);
}

std::string describe(Rgb color, ColorMode mode) {
    if (mode == ColorMode::truecolor) {
        return describe(color);
    }
    return fmt::format("index {}", mode == ColorMode::basic ? nearest_basic_index(color)
                                                            : nearest_xterm_index(color));
}

std::string describe(const VTermColor& color) {
    if (VTERM_COLOR_IS_DEFAULT_FG(&color) || VTERM_COLOR_IS_DEFAULT_BG(&color)) {
        return "default";
    }
    if (VTERM_COLOR_IS_INDEXED(&color)) {
        return fmt::format("index {}", color.indexed.idx);
    }
    return describe(Rgb{color.rgb.red, color.rgb.green, color.rgb.blue});
}

} // namespace

Screen::Screen(Size size)
    : size_(size), terminal_(vterm_new(size.height, size.width), vterm_free),
      screen_(vterm_obtain_screen(terminal_.get())) {
    vterm_set_utf8(terminal_.get(), 1);
    // A session gives its own answers.
    vterm_output_set_callback(terminal_.get(), [](const char*, std::size_t, void*) {}, nullptr);
    vterm_screen_enable_altscreen(screen_, 1);
    vterm_screen_set_callbacks(screen_, &callbacks, &modes_);
    vterm_screen_reset(screen_, 1);
}

void Screen::feed(std::string_view bytes) {
    vterm_input_write(terminal_.get(), bytes.data(), bytes.size());
}

void Screen::resize(Size size) {
    size_ = size;
    vterm_set_size(terminal_.get(), size.height, size.width);
}

bool Screen::colors_are_reset() const {
    const VTermState* state = vterm_obtain_state(terminal_.get());
    VTermValue foreground{};
    VTermValue background{};
    vterm_state_get_penattr(state, VTERM_ATTR_FOREGROUND, &foreground);
    vterm_state_get_penattr(state, VTERM_ATTR_BACKGROUND, &background);
    return describe(foreground.color) == "default" && describe(background.color) == "default";
}

std::string Screen::text() const {
    std::string text(4 * size_.area() + size_.height, '\0');
    const VTermRect all{0, size_.height, 0, size_.width};
    text.resize(vterm_screen_get_text(screen_, text.data(), text.size(), all));
    return text;
}

VTermScreenCell Screen::cell_at(int column, int row) const {
    VTermScreenCell cell{};
    vterm_screen_get_cell(screen_, {row, column}, &cell);
    return cell;
}

std::string Screen::pixel(int x, int y) const {
    const VTermScreenCell cell = cell_at(x, y / 2);
    switch (cell.chars[0]) {
    case 0:
    case U' ':
        return describe(cell.bg);
    case U'▄':
        return describe(y % 2 == 0 ? cell.bg : cell.fg);
    case U'▀':
        return describe(y % 2 == 0 ? cell.fg : cell.bg);
    case U'█':
        return describe(cell.fg);
    default:
        return "text";
    }
}

bool Screen::is_fully_painted() const {
    for (int y = 2 * size_.height - 1; y >= 0; --y) {
        for (int x = 0; x < size_.width; ++x) {
            if (pixel(x, y) == "default") {
                return false;
            }
        }
    }
    return true;
}

std::string Screen::ink(int column, int row) const {
    return describe(cell_at(column, row).fg);
}

std::string Screen::difference_from(const Picture& picture, std::span<const Rgb> palette,
                                    TextStyle style) const {
    const std::string coldest = describe(palette.front(), style.color);
    for (int y = 0; y < picture.size().height; ++y) {
        for (int x = 0; x < picture.size().width; ++x) {
            const std::string color = describe(palette[picture.row(y)[x]], style.color);
            const std::string expected = style.transparent && color == coldest ? "default" : color;
            if (pixel(x, y) != expected) {
                return fmt::format("pixel {},{} is {}, not {}", x, y, pixel(x, y), expected);
            }
        }
    }
    return "";
}

} // namespace ember::test
