#pragma once

#include <ember/core/size.hpp>
#include <ember/render/text_encoders.hpp>

#include <vterm.h>

#include <memory>
#include <span>
#include <string>
#include <string_view>

namespace ember::test {

/// A terminal's screen, emulated by libvterm: an independent reader of our escape sequences.
class Screen {
public:
    struct Modes {
        bool alternate_screen = false;
        bool cursor_visible = true;
        bool reports_mouse = false;
        int lines_scrolled = 0;
    };

    explicit Screen(Size size);
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;

    void feed(std::string_view bytes);
    void resize(Size size);

    [[nodiscard]] const Modes& modes() const { return modes_; }
    [[nodiscard]] bool colors_are_reset() const;
    [[nodiscard]] std::string text() const;

    /// Such as `#ff8000`, `index 208`, `default` or `text`. There are two pixels to a character.
    [[nodiscard]] std::string pixel(int x, int y) const;

    /// The colour of a character.
    [[nodiscard]] std::string ink(int column, int row) const;

    /// Whether no pixel is left in the terminal's default colour.
    [[nodiscard]] bool is_fully_painted() const;

    /// Describes the first pixel that differs from the picture, and is empty if none does.
    [[nodiscard]] std::string difference_from(const Picture& picture, std::span<const Rgb> palette,
                                              TextStyle style) const;

private:
    [[nodiscard]] VTermScreenCell cell_at(int column, int row) const;

    Size size_;
    Modes modes_;
    std::unique_ptr<VTerm, decltype(&vterm_free)> terminal_;
    VTermScreen* screen_;
};

} // namespace ember::test
