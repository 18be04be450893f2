#include <ember/render/ansi_encoder.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cstring>
#include <stdexcept>
#include <string>

namespace ember {
namespace {

constexpr std::string_view lower_half_block = "▄";
constexpr std::string_view reset_colors = "\x1b[m";

constexpr std::string_view longest_cell =
    "\x1b[65535;65535H\x1b[48;2;255;255;255;38;2;255;255;255m▄";

std::string color_parameters(Rgb color, ColorMode mode) {
    if (mode == ColorMode::indexed) {
        return fmt::format("5;{}", nearest_xterm_index(color));
    }
    return fmt::format("2;{};{};{}", color.red, color.green, color.blue);
}

} // namespace

/// Writes one frame, and tracks the terminal's cursor and colours so as not to repeat them.
class AnsiEncoder::Pen {
public:
    explicit Pen(AnsiEncoder& encoder)
        : colors_(encoder.colors_.data()), decimals_(encoder.decimals_.data()),
          begin_(encoder.bytes_.get()), end_(begin_) {}

    void draw(int row, int column, Cell cell) {
        move_to(row, column);
        if (cell.upper == cell.lower) {
            // A space shows no foreground, so the one in force will do.
            set_colors({.upper = cell.upper, .lower = in_force_.lower});
            put(" ");
        } else {
            set_colors(cell);
            put(lower_half_block);
        }
        ++column_;
    }

    std::string_view finish() {
        if (end_ != begin_) {
            put(reset_colors);
        }
        return {begin_, end_};
    }

private:
    // A new row always gets an absolute move. Terminals disagree about where the cursor is after
    // the last column.
    void move_to(int row, int column) {
        if (row != row_) {
            put("\x1b[");
            put(decimals_[row + 1]);
            put(";");
            put(decimals_[column + 1]);
            put("H");
        } else if (column != column_) {
            put("\x1b[");
            put(decimals_[column - column_]);
            put("C");
        }
        row_ = row;
        column_ = column;
    }

    void set_colors(Cell wanted) {
        if (wanted == in_force_) {
            return;
        }
        put("\x1b[");
        if (wanted.upper != in_force_.upper) {
            put("48;");
            put(colors_[wanted.upper]);
            put(";");
        }
        if (wanted.lower != in_force_.lower) {
            put("38;");
            put(colors_[wanted.lower]);
            put(";");
        }
        // The last separator becomes the sequence's end.
        end_[-1] = 'm';
        in_force_ = wanted;
    }

    void put(std::string_view text) {
        std::memcpy(end_, text.data(), text.size());
        end_ += text.size();
    }

    void put(const Snippet& snippet) {
        std::memcpy(end_, &snippet, sizeof snippet);
        end_ += snippet.length;
    }

    const Snippet* colors_;
    const Snippet* decimals_;
    char* begin_;
    char* end_;
    int row_ = -1;
    int column_ = 0;
    /// The background paints a cell's upper half, and the foreground its lower half.
    Cell in_force_;
};

AnsiEncoder::Snippet::Snippet(std::string_view content) {
    length = static_cast<std::uint8_t>(content.copy(text.data(), text.size()));
}

AnsiEncoder::AnsiEncoder(Size terminal, std::span<const Rgb> palette, ColorMode mode, Glyphs glyphs)
    : terminal_(terminal), pixels_(display_of(terminal, glyphs).pixels), front_(terminal.area()),
      back_(terminal.area()),
      bytes_(
          new char[terminal.area() * longest_cell.size() + reset_colors.size() + sizeof(Snippet)]) {
    // Palettes repeat colours, above all with 256 of them. A change between repeats is no change.
    std::vector<std::string> parameters;
    for (const Rgb color : palette) {
        parameters.push_back(color_parameters(color, mode));
        const auto first_use = std::ranges::find(parameters, parameters.back());
        color_ids_.at(colors_.size()) = static_cast<ColorId>(first_use - parameters.begin());
        colors_.emplace_back(parameters.back());
    }
    for (int number = 0; number <= std::max(terminal.width, terminal.height); ++number) {
        decimals_.emplace_back(std::to_string(number));
    }
}

std::string_view AnsiEncoder::encode(const Picture& picture) {
    if (picture.size() != pixels_) {
        throw std::invalid_argument("the picture does not match the terminal's size");
    }
    fill_back_buffer(picture);

    Pen pen(*this);
    const Size terminal = terminal_;
    const Cell* shown = front_.data();
    const Cell* wanted = back_.data();
    for (int row = 0; row < terminal.height; ++row) {
        for (int column = 0; column < terminal.width; ++column, ++shown, ++wanted) {
            if (*wanted != *shown) {
                pen.draw(row, column, *wanted);
            }
        }
    }
    front_.swap(back_);
    return pen.finish();
}

void AnsiEncoder::fill_back_buffer(const Picture& picture) {
    const int lines = pixels_.height / terminal_.height;
    for (int row = 0; row < terminal_.height; ++row) {
        const std::span<const std::uint8_t> upper = picture.row(lines * row);
        const std::span<const std::uint8_t> lower = picture.row(lines * row + lines - 1);
        const std::span<Cell> cells = std::span(back_).subspan(row * upper.size(), upper.size());
        for (std::size_t column = 0; column < cells.size(); ++column) {
            cells[column] = {.upper = color_ids_[upper[column]],
                             .lower = color_ids_[lower[column]]};
        }
    }
}

} // namespace ember
