// A sixel is a column of six pixels, written as one character. An image is bands of them, and each
// band is drawn once for each colour in it:
//
//     #2 ~~@ $ #5 ??} -      colour 2, three sixels, back to the left; colour 5, three; next band

#include "distinct_colors.hpp"
#include "escapes.hpp"

#include <ember/render/image_encoders.hpp>

#include <fmt/compile.h>
#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <utility>

namespace ember {
namespace {

constexpr int band_height = 6;
constexpr char empty_sixel = '?';

/// Whole characters, since the cursor places a tile, and whole bands.
Size tile_size(Size character, Size largest_image) {
    const auto whole = [](int length, int unit) { return std::max(length / unit, 1) * unit; };
    return {whole(largest_image.width, character.width),
            whole(largest_image.height, band_height * character.height)};
}

class SixelEncoder final : public Encoder {
public:
    SixelEncoder(Window window, std::span<const Rgb> palette, SixelOptions options)
        : Encoder(sixel_pixels(window)), window_(window), transparent_(options.transparent),
          tile_(tile_size(window.character, options.largest_image)), palette_(palette),
          sixels_(palette_.colors.size(), std::vector<std::uint8_t>(sixel_pixels(window).width)),
          is_covered_(sixel_pixels(window).width) {
        const auto percent = [](int channel) { return (100 * channel + 127) / 255; };
        for (int index = 0; const auto [red, green, blue] : palette_.colors) {
            registers_ +=
                fmt::format("#{};2;{};{};{}", index++, percent(red), percent(green), percent(blue));
        }
    }

private:
    std::string_view write_frame(const Picture& picture, std::span<const Label> labels) override {
        bytes_.clear();
        eraser_.append_erasures(bytes_, labels);
        const auto [width, height] = picture.size();
        for (int top = 0; top < height; top += tile_.height) {
            for (int left = 0; left < width; left += tile_.width) {
                append_tile(picture, labels, {left, std::min(left + tile_.width, width)},
                            {top, std::min(top + tile_.height, height)});
            }
        }
        append_labels(bytes_, labels, ColorMode::indexed);
        return bytes_;
    }

    void append_tile(const Picture& picture, std::span<const Label> labels, Range columns,
                     Range rows) {
        append_move(bytes_, rows.begin / window_.character.height,
                    columns.begin / window_.character.width);
        // Pixels that no colour sets are left as they are (1), or take the background (0).
        fmt::format_to(std::back_inserter(bytes_), "\x1bP0;{}q\"1;1;{};{}{}", transparent_ ? 0 : 1,
                       columns.count(), rows.count(), registers_);
        for (int top = rows.begin; top < rows.end; top += band_height) {
            if (top > rows.begin) {
                bytes_ += '-';
            }
            for (int y = top; y < top + band_height; ++y) {
                mark_covered_pixels(labels, y);
                sort_by_color(picture.row(y), columns, 1 << (y - top));
            }
            append_band(columns);
        }
        bytes_ += "\x1b\\";
    }

    /// Drawing under a label would make it flicker.
    void mark_covered_pixels(std::span<const Label> labels, int y) {
        std::ranges::fill(is_covered_, 0);
        for_each_hole(labels, window_.character, y,
                      [&](int x, std::size_t count) { std::fill_n(&is_covered_[x], count, 1); });
    }

    void sort_by_color(std::span<const std::uint8_t> levels, Range columns, int bit) {
        for (int x = columns.begin; x < columns.end; ++x) {
            const int color = palette_.index_of[levels[x]];
            sixels_[color][x] |= static_cast<std::uint8_t>(is_covered_[x] != 0 ? 0 : bit);
        }
    }

    void append_band(Range columns) {
        for (std::size_t color = 0; color < sixels_.size(); ++color) {
            const std::span sixels =
                std::span(sixels_[color]).subspan(columns.begin, columns.count());
            if (is_cold(sixels)) {
                continue;
            }
            if (color > 0 || !transparent_) {
                fmt::format_to(std::back_inserter(bytes_), FMT_COMPILE("#{}"), color);
                append_runs(sixels);
                bytes_ += '$';
            }
            std::ranges::fill(sixels, 0);
        }
    }

    void append_runs(std::span<const std::uint8_t> sixels) {
        for (auto run = sixels.begin(); run != sixels.end();) {
            const std::uint8_t bits = *run;
            const auto end =
                std::find_if(run, sixels.end(), [&](std::uint8_t other) { return other != bits; });
            if (bits == 0 && end == sixels.end()) {
                return;
            }
            std::ptrdiff_t count = end - run;
            if (count > 3) {
                bytes_ += '!';
                bytes_ += fmt::format_int(std::exchange(count, 1)).c_str();
            }
            for (; count > 0; --count) {
                bytes_ += static_cast<char>(empty_sixel + bits);
            }
            run = end;
        }
    }

    Window window_;
    bool transparent_;
    Size tile_;
    DistinctColors palette_;
    std::string registers_;
    /// For each colour, the band that is being written.
    std::vector<std::vector<std::uint8_t>> sixels_;
    std::vector<std::uint8_t> is_covered_;
    LabelEraser eraser_;
    std::string bytes_;
};

} // namespace

Size sixel_pixels(Window window) {
    const int above_last_row = window.pixels().height - window.character.height;
    return {window.pixels().width, above_last_row / band_height * band_height};
}

std::unique_ptr<Encoder> make_sixel_encoder(Window window, std::span<const Rgb> palette,
                                            SixelOptions options) {
    return std::make_unique<SixelEncoder>(window, palette, options);
}

} // namespace ember
