#pragma once

// What several encoders write.

#include <ember/render/text_encoders.hpp>

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ember {

inline constexpr std::string_view reset_colors = "\x1b[m";

/// The character for a heat level in `Glyphs::ascii`.
[[nodiscard]] char ascii_glyph(int level, int levels);

/// Rows and columns count from 0.
void append_move(std::string& bytes, int row, int column);

/// Light on dark, whatever the terminal's theme is.
void append_labels(std::string& bytes, std::span<const Label> labels, ColorMode mode);

/// Calls `cut(first, count)` for each run of pixels in row `y` that a label covers.
template <class Cut>
void for_each_hole(std::span<const Label> labels, Size character, int y, Cut cut) {
    for (const Label& label : labels) {
        if (label.row == y / character.height) {
            cut(label.column * character.width, label.text.size() * character.width);
        }
    }
}

/// Text outlasts an image that is drawn at its place, so an encoder of images has to erase it.
class LabelEraser {
public:
    /// Erases the labels of the last call whose places `labels` do not take.
    void append_erasures(std::string& bytes, std::span<const Label> labels);

private:
    std::vector<Label> shown_;
};

} // namespace ember
