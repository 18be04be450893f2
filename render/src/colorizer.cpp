#include <ember/core/grid.hpp>
#include <ember/render/colorizer.hpp>

#include <algorithm>

namespace ember {

Colorizer::Colorizer(std::span<const Rgb> palette, bool transparent) {
    for (std::size_t index = 0; index < palette.size(); ++index) {
        const auto [red, green, blue] = palette[index];
        const bool is_clear = transparent && palette[index] == palette.front();
        colors_.at(index) = {{red, green, blue, static_cast<std::uint8_t>(is_clear ? 0 : 255)}};
    }
}

void Colorizer::color_row(std::span<const std::uint8_t> indices, Rgba* pixels) const {
    if (is_cold(indices)) {
        std::fill_n(pixels, indices.size(), colors_[0]);
        return;
    }
    const std::size_t width = indices.size();
#pragma GCC unroll 8
    for (std::size_t x = 0; x < width; ++x) {
        pixels[x] = colors_[indices[x]];
    }
}

void Colorizer::color(const Picture& picture, Rgba* pixels, std::ptrdiff_t stride,
                      BandRunner& bands) const {
    // For the choice of bands, a pixel is as much work as a cell for each of its bytes.
    bands.run({0, picture.size().height}, sizeof(Rgba) * picture.size().width, [&](Range rows) {
        for (int y = rows.begin; y < rows.end; ++y) {
            color_row(picture.row(y), pixels + y * stride);
        }
    });
}

} // namespace ember
