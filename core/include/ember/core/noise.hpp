#pragma once

#include <ember/core/size.hpp>

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace ember {

struct NoiseShape {
    /// The distance between the random values of the coarsest octave, in cells.
    Size wavelength;
    /// At least 1. Each octave is twice as fine as the one before.
    int octaves = 1;
    /// The strength of an octave, relative to the one before.
    int persistence_percent = 50;
    /// Sums the octaves' absolute values, which turns their zeros into sharp creases.
    bool creased = false;
};

/// Smooth multi-octave value noise on an endless cylinder: it wraps from side to side and never
/// repeats upward. The arithmetic is all integer, so a key gives the same noise on every CPU.
class Noise {
public:
    /// Values lie between `-full_scale` and `full_scale`.
    static constexpr int full_scale = 1 << 14;

    /// Where a row is sampled: `count` points, `spacing` cells apart, on a circle of `width` cells.
    struct Sampling {
        int width;
        int count;
        int spacing;
    };

    Noise(NoiseShape shape, Sampling sampling, std::uint64_t key);

    [[nodiscard]] static std::int64_t bytes_for(NoiseShape shape, Sampling sampling);

    /// The samples of row `y`, which is not negative. They stay valid until the next call.
    /// Rows may come in any order, but neighbours share most of their work.
    [[nodiscard]] std::span<const std::int16_t> row(std::int64_t y);

private:
    /// One row of an octave's lattice, already smoothed from side to side.
    struct LatticeRow {
        std::int64_t number = -1;
        std::vector<std::int8_t> samples;
    };

    struct Octave {
        std::uint64_t key;
        int lattice_columns;
        int rows_per_lattice_row;
        std::int16_t strength;
        std::array<LatticeRow, 3> recent_rows;
    };

    const std::int8_t* lattice_row(Octave& octave, std::int64_t number);
    void add_octave(Octave& octave, std::int64_t y);

    Sampling sampling_;
    bool creased_;
    std::vector<Octave> octaves_;
    /// The lattice row being smoothed, with its first two values repeated at the end.
    std::vector<std::int8_t> lattice_values_;
    std::vector<std::int16_t> sum_;
};

} // namespace ember
