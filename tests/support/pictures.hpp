#pragma once

#include "support/cases.hpp"

#include <ember/render/recorder.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace ember::test {

[[nodiscard]] std::vector<Rgb> random_palette(Cases& cases);
void change_some_pixels(Picture& picture, int colors, Cases& cases);

struct Image {
    Size size;
    /// Four bytes a pixel.
    std::string rgba;

    [[nodiscard]] Rgb color(int x, int y) const;
    [[nodiscard]] bool is_opaque(int x, int y) const;
};

/// The largest difference in any channel between `image` and the rows' part at `left`, `top`.
[[nodiscard]] int largest_error(const Image& image, const Rows& rows, std::span<const Rgb> palette,
                                int left = 0, int top = 0);

/// By libpng.
[[nodiscard]] Image decode_png(std::string_view file);

/// The payload of the first kitty image in `bytes` that is to be shown, by the system's `base64`.
[[nodiscard]] std::string kitty_payload(std::string_view bytes);

/// The first sixel image in `bytes`, by libsixel's `sixel2png`. Skips the test if that is missing.
[[nodiscard]] Image decode_sixel(std::string_view bytes);

} // namespace ember::test
