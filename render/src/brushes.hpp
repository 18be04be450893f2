#pragma once

// The ways to draw one character. Each chooses a glyph, and sets the colours that it needs.

#include "pen.hpp"

#include <bit>
#include <cstdint>

namespace ember {

/// The colour ids of a character's two halves. In ASCII they are its colour and its glyph.
struct alignas(2) Cell {
    std::uint8_t upper = 0;
    std::uint8_t lower = 0;

    [[nodiscard]] bool is_even() const { return upper == lower; }
    [[nodiscard]] bool has(std::uint8_t id) const { return upper == id || lower == id; }
};

/// The cells that are drawn after this one, which a brush may prepare for.
struct Upcoming {
    const Cell* cells;
    /// A bit for each of those cells.
    std::uint64_t changes;

    [[nodiscard]] Cell first_or(Cell otherwise) const {
        return changes != 0 ? cells[std::countr_zero(changes)] : otherwise;
    }
};

using Brush = void (*)(Pen&, Cell, Upcoming);

inline constexpr std::uint8_t coldest_id = 0;

inline void draw_half(Pen& pen, Cell cell, Upcoming /*upcoming*/) {
    if (cell.is_even()) {
        pen.set_background(cell.upper);
        pen.put(" ");
    } else {
        pen.set_colors(cell.lower, cell.upper);
        pen.put("▄");
    }
}

/// A cell of one colour that is not in force. It may replace either of those that are, so it leaves
/// the other as the next cell wants it.
inline void draw_new_even_block(Pen& pen, std::uint8_t color, Cell next) {
    const bool lower_matters =
        next.upper == color || next.lower == pen.foreground() || next.lower == pen.background();
    const std::uint8_t wanted = lower_matters ? next.lower : next.upper;
    if (wanted == pen.background()) {
        pen.set_foreground(color);
        pen.put("█");
    } else {
        pen.set_colors(wanted == color ? pen.foreground() : wanted, color);
        pen.put(" ");
    }
}

/// Takes the glyph that reuses most of the colours in force, since a colour costs up to 19 bytes.
inline void draw_cheapest_block(Pen& pen, Cell cell, Upcoming upcoming) {
    if (cell.is_even()) {
        if (cell.upper == pen.background()) {
            pen.put(" ");
        } else if (cell.upper == pen.foreground()) {
            pen.put("█");
        } else {
            draw_new_even_block(pen, cell.upper, upcoming.first_or(cell));
        }
    } else if (cell.upper == pen.foreground() || cell.lower == pen.background()) {
        pen.set_colors(cell.upper, cell.lower);
        pen.put("▀");
    } else {
        draw_half(pen, cell, upcoming);
    }
}

/// For a terminal whose backgrounds cannot be bright, as on the Linux console.
inline void draw_hotter_in_front(Pen& pen, Cell cell, Upcoming upcoming) {
    if (cell.upper > cell.lower) {
        pen.set_colors(cell.upper, cell.lower);
        pen.put("▀");
    } else if (cell.is_even() && cell.upper != coldest_id) {
        pen.set_foreground(cell.upper);
        pen.put("█");
    } else {
        draw_half(pen, cell, upcoming);
    }
}

/// Only a background can be transparent.
template <Brush Otherwise> void draw_coldest_behind(Pen& pen, Cell cell, Upcoming upcoming) {
    if (cell.has(coldest_id)) {
        draw_hotter_in_front(pen, cell, upcoming);
    } else {
        Otherwise(pen, cell, upcoming);
    }
}

inline void draw_letter(Pen& pen, Cell cell, Upcoming /*upcoming*/) {
    const auto letter = static_cast<char>(cell.lower);
    pen.put({&letter, 1});
}

inline void draw_colored_letter(Pen& pen, Cell cell, Upcoming upcoming) {
    pen.set_background(coldest_id);
    if (cell.lower != ' ') {
        pen.set_foreground(cell.upper);
    }
    draw_letter(pen, cell, upcoming);
}

} // namespace ember
