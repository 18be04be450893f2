#pragma once

#include <ember/core/simulation.hpp>
#include <ember/render/framing.hpp>
#include <ember/render/picture.hpp>

#include <cstdint>
#include <vector>

namespace ember {

struct LineJob;

/// Scales a fire to a screen. A pixel is the mean heat of the cells under it: all their columns,
/// and up to eight evenly spaced rows. They are the same cells in every frame, so nothing shimmers.
class Viewport {
public:
    Viewport(Framing framing, Size screen, Isa isa = best_isa());

    /// The picture stays valid until the next call. Its palette indices are heat levels.
    Picture& draw(const Simulation& fire);

    /// The last one drawn.
    [[nodiscard]] const Picture& picture() const { return picture_; }

private:
    void draw_line(const Grid& grid, Range rows, std::span<std::uint8_t> pixels);

    Framing framing_;
    Picture picture_;
    /// The columns under each pixel of a line.
    std::vector<Range> columns_;
    /// How many columns that is for every pixel, or 0 if it varies.
    int even_columns_;
    std::vector<std::uint16_t> column_sums_;
    std::vector<Heat> cold_row_;
    void (*average_line_)(const LineJob&);
};

} // namespace ember
