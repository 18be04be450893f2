#include "distinct_colors.hpp"
#include "escapes.hpp"
#include "png_writer.hpp"

#include <ember/render/image_encoders.hpp>

#include <fmt/format.h>
#include <simdutf.h>

#include <algorithm>
#include <iterator>
#include <utility>

namespace ember {
namespace {

// One image with one placement, which each frame replaces. The cursor stays, the terminal does not
// reply, and at this depth the image is behind the background of a label.
constexpr std::string_view show_image = "a=T,i=1993,p=1,C=1,q=2,z=-1073741825";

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
          palette_(palette) {
        for (std::size_t level = 0; level < palette.size(); ++level) {
            const auto [red, green, blue] = palette[level];
            const bool is_clear = options_.transparent && palette[level] == palette.front();
            rgba_of_.at(level) = {red, green, blue, static_cast<std::uint8_t>(is_clear ? 0 : 255)};
        }
    }

private:
    using Rgba = std::array<std::uint8_t, 4>;

    std::string_view write_frame(const Picture& picture, std::span<const Label> labels) override {
        bytes_.clear();
        eraser_.append_erasures(bytes_, labels);
        append_move(bytes_, 0, 0);
        append_image(labels.empty() ? picture : cold_behind(labels, picture));
        append_labels(bytes_, labels, ColorMode::indexed);
        return bytes_;
    }

    /// kitty 0.26 lets the image shine through a label's background.
    const Picture& cold_behind(std::span<const Label> labels, const Picture& picture) {
        const auto [width, height] = window_.character;
        masked_ = picture;
        for (const Label& label : labels) {
            for (int y = label.row * height; y < (label.row + 1) * height; ++y) {
                std::fill_n(&masked_.row(y)[label.column * width], label.text.size() * width, 0);
            }
        }
        return masked_;
    }

    void append_image(const Picture& picture) {
        const std::string keys =
            fmt::format("{},c={},r={},s={},v={}", show_image, window_.characters.width,
                        window_.characters.height, picture.size().width, picture.size().height);
        const std::optional<std::string> name =
            options_.share ? options_.share(as_rgba(picture)) : std::nullopt;
        if (name) {
            append_command(bytes_, keys + ",f=32,t=s", *name);
        } else if (options_.compress) {
            append_command(bytes_, keys + ",f=100", as_png(picture));
        } else {
            const std::span<const std::byte> rgba = as_rgba(picture);
            append_command(bytes_, keys + ",f=32",
                           {reinterpret_cast<const char*>(rgba.data()), rgba.size()});
        }
    }

    std::span<const std::byte> as_rgba(const Picture& picture) {
        rgba_.resize(picture.size().area());
        auto pixel = rgba_.begin();
        for (int y = 0; y < picture.size().height; ++y) {
            pixel = std::ranges::transform(picture.row(y), pixel, [&](std::uint8_t level) {
                        return rgba_of_[level];
                    }).out;
        }
        return std::as_bytes(std::span(rgba_));
    }

    /// Levels that share a colour get one index, or they would compress as if they differed.
    [[nodiscard]] std::string as_png(const Picture& picture) const {
        std::vector<std::uint8_t> indices(picture.size().width);
        const auto row = [&](int y) {
            std::ranges::transform(picture.row(y), indices.begin(),
                                   [&](std::uint8_t level) { return palette_.index_of[level]; });
            return indices.data();
        };
        std::string file;
        write_png({.size = picture.size(),
                   .palette = palette_.colors,
                   .clear_colors = options_.transparent ? 1 : 0,
                   .row = row},
                  [&](std::string_view part) { file += part; });
        return file;
    }

    Window window_;
    KittyOptions options_;
    DistinctColors palette_;
    std::array<Rgba, 256> rgba_of_{};
    std::vector<Rgba> rgba_;
    Picture masked_{{}};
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
