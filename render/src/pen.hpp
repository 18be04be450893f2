#pragma once

#include <ember/render/text_encoders.hpp>

#include <array>
#include <cstdint>
#include <cstring>
#include <span>
#include <string_view>
#include <vector>

namespace ember {

/// Text formatted ahead of time, in a slot that is copied whole, with no loop over its length.
struct Snippet {
    std::array<char, 23> text{};
    std::uint8_t length = 0;

    Snippet() = default;
    explicit Snippet(std::string_view content)
        : length(static_cast<std::uint8_t>(content.copy(text.data(), text.size()))) {}
};

/// Everything that a pen writes, formatted once.
struct Inks {
    Inks(Size terminal, std::span<const Rgb> palette, TextStyle style);

    /// For each palette index, the lowest one that has the same colour on the terminal. Palettes
    /// repeat colours, above all with 256 of them, and a change between repeats is no change.
    std::array<std::uint8_t, 256> ids{};
    /// By id, the sequence that selects the colour.
    std::array<Snippet, 256> foregrounds;
    std::array<Snippet, 256> backgrounds;
    /// The end of a sequence that selects a background too.
    std::array<Snippet, 256> second_foregrounds;
    /// By a number of columns.
    std::vector<Snippet> moves_right;
    std::vector<Snippet> decimals;
};

/// Writes one frame, and tracks the terminal's cursor and colours so as not to repeat them.
class Pen {
public:
    static constexpr int unknown_color = -1;

    /// How much room a frame can take.
    static constexpr std::size_t room_for(Size terminal) {
        constexpr std::string_view longest_cell =
            "\x1b[65535;65535H\x1b[48;2;255;255;255m\x1b[38;2;255;255;255m▄";
        return terminal.area() * longest_cell.size() + 2 * sizeof(Snippet);
    }

    Pen(const Inks& inks, char* bytes) : inks_(inks), end_(bytes) {}

    [[nodiscard]] int foreground() const { return foreground_; }
    [[nodiscard]] int background() const { return background_; }
    [[nodiscard]] char* end() const { return end_; }

    void move_to(int row, int column) {
        put("\x1b[");
        put(inks_.decimals[row + 1]);
        if (column > 0) {
            put(";");
            put(inks_.decimals[column + 1]);
        }
        put("H");
    }

    void move_right(int columns) { put(inks_.moves_right[columns]); }

    void set_foreground(int id) {
        if (id != foreground_) {
            put(inks_.foregrounds[id]);
            foreground_ = id;
        }
    }

    void set_background(int id) {
        if (id != background_) {
            put(inks_.backgrounds[id]);
            background_ = id;
        }
    }

    /// In one sequence, if both change.
    void set_colors(int foreground, int background) {
        if (background == background_) {
            set_foreground(foreground);
            return;
        }
        set_background(background);
        if (foreground != foreground_) {
            --end_;
            put(inks_.second_foregrounds[foreground]);
            foreground_ = foreground;
        }
    }

    void put(std::string_view text) {
        std::memcpy(end_, text.data(), text.size());
        end_ += text.size();
    }

private:
    void put(const Snippet& snippet) {
        const int length = snippet.length;
        std::memcpy(end_, &snippet, sizeof snippet);
        end_ += length;
    }

    const Inks& inks_;
    char* end_;
    int foreground_ = unknown_color;
    int background_ = unknown_color;
};

} // namespace ember
