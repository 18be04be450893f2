#pragma once

#include <ember/core/bands.hpp>
#include <ember/render/palette.hpp>
#include <ember/render/picture.hpp>

#include <array>
#include <cstdint>
#include <span>

namespace ember {

/// Red, green, blue and opacity, in that order in memory.
struct alignas(4) Rgba {
    std::array<std::uint8_t, 4> channels{};
};

/// Turns palette indices into pixels for a screen.
class Colorizer {
public:
    /// If `transparent`, the coldest colour is clear.
    explicit Colorizer(std::span<const Rgb> palette, bool transparent = false);

    /// `pixels` has room for a pixel for each index.
    void color_row(std::span<const std::uint8_t> indices, Rgba* pixels) const;

    /// The rows of `pixels` start `stride` pixels apart.
    void color(const Picture& picture, Rgba* pixels, std::ptrdiff_t stride,
               BandRunner& bands) const;

private:
    std::array<Rgba, 256> colors_{};
};

} // namespace ember
