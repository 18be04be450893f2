#include "escapes.hpp"

#include <algorithm>

namespace ember {
namespace {

class PlainEncoder final : public Encoder {
public:
    PlainEncoder(Size terminal, int levels) : Encoder(terminal) {
        for (int level = 0; level < levels; ++level) {
            glyphs_ += ascii_glyph(level, levels);
        }
    }

private:
    std::string_view write_frame(const Picture& picture, std::span<const Label> labels) override {
        bytes_.clear();
        for (int row = 0; row < picture.size().height; ++row) {
            bytes_ += '\n';
            const std::size_t start = bytes_.size();
            for (const std::uint8_t level : picture.row(row)) {
                bytes_ += glyphs_[level];
            }
            for (const Label& label : labels) {
                if (label.row == row) {
                    bytes_.replace(start + label.column, label.text.size(), label.text);
                }
            }
            bytes_.erase(bytes_.find_last_not_of(' ') + 1);
        }
        return bytes_;
    }

    std::string glyphs_;
    std::string bytes_;
};

} // namespace

std::unique_ptr<Encoder> make_plain_encoder(Size terminal, int levels) {
    return std::make_unique<PlainEncoder>(terminal, levels);
}

} // namespace ember
