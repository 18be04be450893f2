#pragma once

#include <ember/core/simulation.hpp>
#include <ember/render/framing.hpp>
#include <ember/render/picture.hpp>

#include <cstdint>
#include <vector>

namespace ember {

/// Scales a fire to a screen. A pixel is the mean heat of the cells under it: all their columns,
/// and up to eight evenly spaced rows. They are the same cells in every frame, so nothing shimmers.
class Viewport {
public:
    Viewport(Framing framing, Size screen);

    /// The picture stays valid until the next call. Its palette indices are heat levels.
    const Picture& draw(const Simulation& fire);

private:
    /// Adds up the sampled rows among `rows`, and returns how many they are.
    int sum_columns(const Simulation& fire, Range rows);
    void average_columns(int rows_summed, std::span<std::uint8_t> pixels) const;

    Framing framing_;
    Picture picture_;
    /// The columns under each pixel of a line.
    std::vector<Range> columns_;
    std::vector<std::uint16_t> column_sums_;
};

} // namespace ember
