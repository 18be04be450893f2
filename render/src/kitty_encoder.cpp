#include "distinct_colors.hpp"
#include "escapes.hpp"
#include "png_writer.hpp"

#include <ember/render/colorizer.hpp>
#include <ember/render/image_encoders.hpp>

#include <fmt/format.h>
#include <simdutf.h>

#include <algorithm>
#include <iterator>
#include <utility>

namespace ember {
namespace {

// One image with one placement, which each frame replaces. The cursor stays, and the terminal does
// not reply. The image is in front of the text, with holes for the labels: kitty 0.26 tints one
// that is behind with the background.
constexpr std::string_view show_image = "a=T,i=1993,p=1,C=1,q=2";

/// The protocol takes at most 4096 characters of base64 in one sequence.
void append_command(std::string& bytes, std::string_view keys, std::string_view payload) {
    constexpr std::size_t chunk_bytes = 4096 / 4 * 3;
    while (!payload.empty()) {
        const std::string_view chunk = payload.substr(0, chunk_bytes);
        payload.remove_prefix(chunk.size());
        fmt::format_to(std::back_inserter(bytes), "\x1b_G{},m={:d};", keys, !payload.empty());
        const std::size_t start = bytes.size();
        bytes.resize(start + simdutf::base64_length_from_binary(chunk.size()));
        simdutf::binary_to_base64(chunk.data(), chunk.size(), &bytes[start]);
        bytes += "\x1b\\";
        keys = "q=2";
    }
}

class KittyEncoder final : public Encoder {
public:
    KittyEncoder(Window window, std::span<const Rgb> palette, KittyOptions options)
        : Encoder(window.pixels()), window_(window), options_(std::move(options)),
          colorizer_(palette, options_.transparent) {
        // A PNG has 256 colours, and the first is for the holes.
        const DistinctColors distinct(with_shades(palette, 255));
        png_colors_.push_back(palette.front());
        png_colors_.insert(png_colors_.end(), distinct.colors.begin(), distinct.colors.end());
        std::ranges::transform(distinct.index_of, png_index_of_.begin(), [&](std::uint8_t index) {
            return static_cast<std::uint8_t>(index == 0 && options_.transparent ? 0 : index + 1);
        });
    }

private:
    std::string_view write_frame(const Picture& picture, std::span<const Label> labels) override {
        bytes_.clear();
        eraser_.append_erasures(bytes_, labels);
        append_move(bytes_, 0, 0);
        append_image(picture, labels);
        append_labels(bytes_, labels, ColorMode::indexed);
        return bytes_;
    }

    void append_image(const Picture& picture, std::span<const Label> labels) {
        const std::string keys =
            fmt::format("{},c={},r={},s={},v={}", show_image, window_.characters.width,
                        window_.characters.height, picture.size().width, picture.size().height);
        const std::optional<std::string> name =
            options_.share ? options_.share(as_rgba(picture, labels)) : std::nullopt;
        if (name) {
            append_command(bytes_, keys + ",f=32,t=s", *name);
        } else if (options_.compress) {
            append_command(bytes_, keys + ",f=100", as_png(picture, labels));
        } else {
            const std::span<const std::byte> rgba = as_rgba(picture, labels);
            append_command(bytes_, keys + ",f=32",
                           {reinterpret_cast<const char*>(rgba.data()), rgba.size()});
        }
    }

    std::span<const std::byte> as_rgba(const Picture& picture, std::span<const Label> labels) {
        rgba_.resize(picture.size().area());
        for (int y = 0; y < picture.size().height; ++y) {
            Rgba* const row = &rgba_[y * picture.size().width];
            colorizer_.color_row(picture.row(y), row);
            for_each_hole(labels, window_.character, y,
                          [&](int x, std::size_t count) { std::fill_n(row + x, count, Rgba{}); });
        }
        return std::as_bytes(std::span(rgba_));
    }

    /// Levels that share a colour get one index, or they would compress as if they differed.
    [[nodiscard]] std::string as_png(const Picture& picture, std::span<const Label> labels) const {
        std::vector<std::uint8_t> indices(picture.size().width);
        const auto row = [&](int y) {
            std::ranges::transform(picture.row(y), indices.begin(),
                                   [&](std::uint8_t level) { return png_index_of_[level]; });
            for_each_hole(labels, window_.character, y,
                          [&](int x, std::size_t count) { std::fill_n(&indices[x], count, 0); });
            return std::span<const std::uint8_t>(indices);
        };
        std::string file;
        write_png({.size = picture.size(), .palette = png_colors_, .clear_colors = 1, .rows = row},
                  [&](std::string_view part) { file += part; });
        return file;
    }

    Window window_;
    KittyOptions options_;
    Colorizer colorizer_;
    std::vector<Rgba> rgba_;
    std::vector<Rgb> png_colors_;
    std::array<std::uint8_t, 256> png_index_of_{};
    LabelEraser eraser_;
    std::string bytes_;
};

} // namespace

std::unique_ptr<Encoder> make_kitty_encoder(Window window, std::span<const Rgb> palette,
                                            KittyOptions options) {
    return std::make_unique<KittyEncoder>(window, palette, std::move(options));
}

std::string kitty_query(int id, std::optional<std::string> shared_name) {
    const std::string keys = fmt::format("a=q,i={},s=1,v=1,f=24,t={}", id, shared_name ? 's' : 'd');
    std::string bytes;
    append_command(bytes, keys, std::move(shared_name).value_or(std::string(3, '\0')));
    return bytes;
}

} // namespace ember
