#pragma once

#include <ember/render/recorder.hpp>

#include <span>

namespace ember {

struct PngImage {
    Size size;
    std::span<const Rgb> palette;
    /// How many colours at the start of the palette are transparent.
    int clear_colors = 0;
    Rows rows;
};

/// Passes on the bytes as it makes them, so it needs no copy of the image.
void write_png(const PngImage& image, const ByteSink& sink);

} // namespace ember
