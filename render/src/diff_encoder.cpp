#include "brushes.hpp"
#include "escapes.hpp"

#include <ember/core/arithmetic.hpp>

#include <fmt/format.h>
#include <xsimd/xsimd.hpp>

#include <algorithm>
#include <bit>
#include <utility>

namespace ember {
namespace {

constexpr int cells_a_mask = 64;

/// Bit i tells whether the two differ in cell i. Whether a cell of a fire changes is a coin toss,
/// so a branch for each would often be mispredicted. Every CPU has these vectors, so nothing
/// dispatches.
std::uint64_t changes_between(const Cell* shown, const Cell* wanted) {
    using Cells = xsimd::batch<std::uint16_t>;
    const auto load = [](const Cell* cells) {
        return Cells::load_unaligned(reinterpret_cast<const std::uint16_t*>(cells));
    };
    std::uint64_t same = 0;
    for (std::size_t first = 0; first < cells_a_mask; first += Cells::size) {
        same |= (load(shown + first) == load(wanted + first)).mask() << first;
    }
    return ~same;
}

/// Draws one row's changes. The row is padded to a whole number of masks.
template <Brush Draw>
void draw_row(Pen& pen, int row, int width, const Cell* shown, const Cell* wanted) {
    // A row starts with an absolute move. Terminals disagree about where the cursor is after the
    // last column.
    int cursor = -1;
    for (int first = 0; first < width; first += cells_a_mask) {
        std::uint64_t changes = changes_between(shown + first, wanted + first);
        while (changes != 0) {
            const int column = first + std::countr_zero(changes);
            changes &= changes - 1;
            if (column != cursor) {
                cursor < 0 ? pen.move_to(row, column) : pen.move_right(column - cursor);
            }
            Draw(pen, wanted[column], {.cells = wanted + first, .changes = changes});
            cursor = column + 1;
        }
    }
}

template <Brush Draw> class DiffEncoder final : public Encoder {
public:
    DiffEncoder(Size terminal, std::span<const Rgb> palette, TextStyle style)
        : Encoder(display_of(terminal, style.glyphs).pixels), terminal_(terminal),
          color_(style.color), inks_(terminal, palette, style), lower_ids_(inks_.ids),
          stride_(divide_rounding_up(terminal.width, cells_a_mask) * cells_a_mask),
          front_(stride_ * terminal.height), back_(front_.size()) {
        const auto levels = static_cast<int>(palette.size());
        for (int level = 0; level < levels && style.glyphs == Glyphs::ascii; ++level) {
            lower_ids_[level] = ascii_glyph(level, levels);
        }
    }

private:
    std::string_view write_frame(const Picture& picture, std::span<const Label> labels) override {
        fill_back_buffer(picture);
        mark_unknown_cells();
        for (const Label& label : labels) {
            const std::ptrdiff_t first = offset_of(label);
            std::copy_n(back_.begin() + first, label.text.size(), front_.begin() + first);
        }

        // This does not clear the bytes, so only those that are used take memory.
        bytes_.resize(Pen::room_for(terminal_));
        bytes_.resize(draw_changes() - bytes_.data());
        front_.swap(back_);

        if (!std::ranges::equal(labels, labels_)) {
            labels_.assign(labels.begin(), labels.end());
            std::string text;
            append_labels(text, labels, color_);
            bytes_.append(text);
        }
        return {bytes_.data(), bytes_.size()};
    }

    void fill_back_buffer(const Picture& picture) {
        const int lines = picture.size().height / terminal_.height;
        for (int row = 0; row < terminal_.height; ++row) {
            const std::span<const std::uint8_t> upper = picture.row(lines * row);
            const std::span<const std::uint8_t> lower = picture.row(lines * row + lines - 1);
            const std::span cells(&back_[row * stride_], upper.size());
            if (is_cold(upper) && is_cold(lower)) {
                std::ranges::fill(cells, Cell{.upper = inks_.ids[0], .lower = lower_ids_[0]});
                continue;
            }
            const std::size_t width = cells.size();
#pragma GCC unroll 8
            for (std::size_t column = 0; column < width; ++column) {
                cells[column] = {.upper = inks_.ids[upper[column]],
                                 .lower = lower_ids_[lower[column]]};
            }
        }
    }

    /// Where the terminal shows a label, or nothing of ours yet, any cell counts as a change.
    void mark_unknown_cells() {
        const auto mark = [&](std::size_t first, std::size_t count) {
            for (std::size_t cell = first; cell < first + count; ++cell) {
                front_[cell].upper = static_cast<std::uint8_t>(~back_[cell].upper);
            }
        };
        if (std::exchange(is_first_frame_, false)) {
            for (int row = 0; row < terminal_.height; ++row) {
                mark(row * stride_, terminal_.width);
            }
        }
        for (const Label& label : labels_) {
            mark(offset_of(label), label.text.size());
        }
    }

    /// Returns the end of the bytes. Flattened, so that the pen stays in registers.
    [[gnu::flatten]] char* draw_changes() {
        Pen pen(inks_, bytes_.data());
        for (int row = 0; row < terminal_.height; ++row) {
            draw_row<Draw>(pen, row, terminal_.width, &front_[row * stride_],
                           &back_[row * stride_]);
        }
        if (pen.foreground() != Pen::unknown_color || pen.background() != Pen::unknown_color) {
            pen.put(reset_colors);
        }
        return pen.end();
    }

    [[nodiscard]] std::ptrdiff_t offset_of(const Label& label) const {
        return label.row * stride_ + label.column;
    }

    Size terminal_;
    ColorMode color_;
    Inks inks_;
    std::array<std::uint8_t, 256> lower_ids_;
    /// Rows are padded with cells that never change.
    int stride_;
    /// What the terminal shows, and what it should show.
    std::vector<Cell> front_;
    std::vector<Cell> back_;
    std::vector<Label> labels_;
    bool is_first_frame_ = true;
    fmt::memory_buffer bytes_;
};

template <Brush Draw>
std::unique_ptr<Encoder> make(Size terminal, std::span<const Rgb> palette, TextStyle style) {
    return std::make_unique<DiffEncoder<Draw>>(terminal, palette, style);
}

auto maker_for(TextStyle style) {
    if (style.glyphs == Glyphs::ascii) {
        return style.color == ColorMode::none ? make<draw_letter> : make<draw_colored_letter>;
    }
    if (style.glyphs != Glyphs::blocks) {
        return style.transparent ? make<draw_coldest_behind<draw_half>> : make<draw_half>;
    }
    if (style.color == ColorMode::basic) {
        return make<draw_hotter_in_front>;
    }
    return style.transparent ? make<draw_coldest_behind<draw_cheapest_block>>
                             : make<draw_cheapest_block>;
}

} // namespace

std::unique_ptr<Encoder> make_diff_encoder(Size terminal, std::span<const Rgb> palette,
                                           TextStyle style) {
    return maker_for(style)(terminal, palette, style);
}

} // namespace ember
