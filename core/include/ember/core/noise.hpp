#pragma once

#include <ember/core/isa.hpp>
#include <ember/core/size.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace ember {

struct OctaveJob;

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
        /// How many consecutive rows can be ready together.
        int rows_at_once = 1;
    };

    Noise(NoiseShape shape, Sampling sampling, std::uint64_t key, Isa isa);

    [[nodiscard]] static std::int64_t bytes_for(NoiseShape shape, Sampling sampling);

    /// Makes the rows from `first` to `last` ready. They are not negative, and may be asked for in
    /// any order, but neighbours share most of their work.
    void prepare(std::int64_t first, std::int64_t last);

    /// Calls `visit(x, samples)` for pieces of a ready row, where `x` is the index of a piece's
    /// first sample. Several threads may do so at once.
    template <class Visitor> void visit_row(std::int64_t y, Visitor visit) const {
        alignas(64) std::array<std::int16_t, samples_per_piece> piece;
        for (int x = 0; x < sampling_.count; x += samples_per_piece) {
            const std::span samples(piece.data(), std::min(sampling_.count - x, samples_per_piece));
            sum_octaves(y, x, samples);
            visit(x, std::span<const std::int16_t>(samples));
        }
    }

private:
    /// A piece stays in the first cache while the octaves add up in it.
    static constexpr int samples_per_piece = 4096;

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
        /// A ring.
        std::vector<LatticeRow> recent_rows;
    };

    void draw_lattice_row(Octave& octave, std::int64_t number);
    void sum_octaves(std::int64_t y, int first_sample, std::span<std::int16_t> sum) const;

    Sampling sampling_;
    bool creased_;
    std::vector<Octave> octaves_;
    /// The lattice row being smoothed, with its first two values repeated at the end.
    std::vector<std::int8_t> lattice_values_;
    void (*add_octave_)(const OctaveJob&);
};

} // namespace ember
