#pragma once

#include <ember/render/recorder.hpp>

#include <cstdint>
#include <functional>
#include <span>

namespace ember {

struct PngImage {
    Size size;
    std::span<const Rgb> palette;
    /// How many colours at the start of the palette are transparent.
    int clear_colors = 0;
    /// The palette indices of a row, counted from the top.
    std::function<const std::uint8_t*(int)> row;
};

/// Passes on the bytes as it makes them, so it needs no copy of the image.
void write_png(const PngImage& image, const ByteSink& sink);

} // namespace ember
