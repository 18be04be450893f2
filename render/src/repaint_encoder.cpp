#include "escapes.hpp"
#include "pen.hpp"

#include <fmt/format.h>

namespace ember {
namespace {

class RepaintEncoder final : public Encoder {
public:
    RepaintEncoder(Size terminal, std::span<const Rgb> palette, ColorMode color)
        : Encoder(display_of(terminal, Glyphs::half).pixels), terminal_(terminal), color_(color),
          inks_(terminal, palette, {.color = color}) {}

private:
    std::string_view write_frame(const Picture& picture, std::span<const Label> labels) override {
        bytes_.resize(Pen::room_for(terminal_));
        Pen pen(inks_, bytes_.data());
        for (int row = 0; row < terminal_.height; ++row) {
            const std::span<const std::uint8_t> upper = picture.row(2 * row);
            const std::span<const std::uint8_t> lower = picture.row(2 * row + 1);
            pen.move_to(row, 0);
            for (std::size_t column = 0; column < upper.size(); ++column) {
                pen.set_background(inks_.ids[lower[column]]);
                pen.set_foreground(inks_.ids[upper[column]]);
                pen.put("▀");
            }
        }
        pen.put(reset_colors);
        bytes_.resize(pen.end() - bytes_.data());

        std::string text;
        append_labels(text, labels, color_);
        bytes_.append(text);
        return {bytes_.data(), bytes_.size()};
    }

    Size terminal_;
    ColorMode color_;
    Inks inks_;
    fmt::memory_buffer bytes_;
};

} // namespace

std::unique_ptr<Encoder> make_repaint_encoder(Size terminal, std::span<const Rgb> palette,
                                              ColorMode color) {
    return std::make_unique<RepaintEncoder>(terminal, palette, color);
}

} // namespace ember
