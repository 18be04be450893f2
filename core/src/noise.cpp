#include "field_loops.hpp"

#include <ember/core/arithmetic.hpp>
#include <ember/core/dispatch.hpp>
#include <ember/core/noise.hpp>

#include <algorithm>

namespace ember {
namespace {

// Positions between two lattice points, and the weights of a blend, are in 256ths.
constexpr int blend_bits = 8;
constexpr int blend_steps = 1 << blend_bits;

// The strengths of all octaves add up to this. A blend is at most 127 * 256, and is scaled by
// strength / 65536, so the sum stays within `Noise::full_scale`.
constexpr int total_strength = 32767;

// A quadratic B-spline over three lattice points. Blending only two, as most value noise does,
// flattens the noise at every point, and the lattice shows through.
constexpr std::array<Weights, blend_steps> spline_weights = [] {
    std::array<Weights, blend_steps> table{};
    for (int position = 0; position < blend_steps; ++position) {
        const int remaining = blend_steps - position;
        const int first = remaining * remaining / (2 * blend_steps);
        const int last = position * position / (2 * blend_steps);
        table[position] = {static_cast<std::int16_t>(first),
                           static_cast<std::int16_t>(blend_steps - first - last),
                           static_cast<std::int16_t>(last)};
    }
    return table;
}();

std::int8_t lattice_value(std::uint64_t row_key, int column) {
    return static_cast<std::int8_t>(static_cast<int>(derive_key(row_key, column) % 255) - 127);
}

std::vector<int> octave_strengths(const NoiseShape& shape) {
    std::vector<int> strengths{total_strength};
    std::int64_t total = total_strength;
    while (std::ssize(strengths) < shape.octaves) {
        strengths.push_back(strengths.back() * shape.persistence_percent / 100);
        total += strengths.back();
    }
    for (int& share : strengths) {
        share = static_cast<int>(std::int64_t{share} * total_strength / total);
    }
    return strengths;
}

int rows_per_lattice_row(const NoiseShape& shape, int octave) {
    return std::max(shape.wavelength.height >> octave, 1);
}

/// A row of noise blends three rows of the lattice.
int lattice_rows_kept(const NoiseShape& shape, const Noise::Sampling& sampling, int octave) {
    return 3 + divide_rounding_up(sampling.rows_at_once - 1, rows_per_lattice_row(shape, octave));
}

} // namespace

Noise::Noise(NoiseShape shape, Sampling sampling, std::uint64_t key, Isa isa)
    : sampling_(sampling), creased_(shape.creased), add_octave_(dispatch<AddOctave>(isa)) {
    const std::vector<int> strengths = octave_strengths(shape);
    const LatticeRow blank_row{.samples = std::vector<std::int8_t>(sampling.count)};
    for (int octave = 0; octave < shape.octaves; ++octave) {
        const int across = std::max(shape.wavelength.width >> octave, 1);
        octaves_.push_back({
            .key = derive_key(key, octave),
            .lattice_columns = std::max((sampling.width + across / 2) / across, 1),
            .rows_per_lattice_row = rows_per_lattice_row(shape, octave),
            .strength = static_cast<std::int16_t>(strengths[octave]),
            .recent_rows = std::vector(lattice_rows_kept(shape, sampling, octave), blank_row),
        });
    }
    lattice_values_.resize(octaves_.back().lattice_columns + 2);
}

std::int64_t Noise::bytes_for(NoiseShape shape, Sampling sampling) {
    std::int64_t bytes = sampling.width;
    for (int octave = 0; octave < shape.octaves; ++octave) {
        bytes += std::int64_t{sampling.count} * lattice_rows_kept(shape, sampling, octave);
    }
    return bytes;
}

void Noise::prepare(std::int64_t first, std::int64_t last) {
    for (Octave& octave : octaves_) {
        const std::int64_t end = last / octave.rows_per_lattice_row + 3;
        for (std::int64_t number = first / octave.rows_per_lattice_row; number < end; ++number) {
            draw_lattice_row(octave, number);
        }
    }
}

void Noise::sum_octaves(std::int64_t y, int first_sample, std::span<std::int16_t> sum) const {
    std::ranges::fill(sum, 0);
    for (const Octave& octave : octaves_) {
        const std::int64_t position = y * blend_steps / octave.rows_per_lattice_row;
        const auto lattice_row = [&](int offset) {
            const std::int64_t number = position / blend_steps + offset;
            const LatticeRow& row = octave.recent_rows[number % std::ssize(octave.recent_rows)];
            return &row.samples[first_sample];
        };
        add_octave_({.first = lattice_row(0),
                     .middle = lattice_row(1),
                     .last = lattice_row(2),
                     .weights = spline_weights[position % blend_steps],
                     .strength = octave.strength,
                     .creased = creased_,
                     .sum = sum.data(),
                     .count = static_cast<int>(sum.size())});
    }
}

void Noise::draw_lattice_row(Octave& octave, std::int64_t number) {
    LatticeRow& row = octave.recent_rows[number % std::ssize(octave.recent_rows)];
    if (row.number == number) {
        return;
    }
    row.number = number;

    const std::uint64_t row_key = derive_key(octave.key, number);
    const int columns = octave.lattice_columns;
    std::int8_t* const lattice = lattice_values_.data();
    for (int column = 0; column < columns + 2; ++column) {
        lattice[column] = lattice_value(row_key, column < columns ? column : column % columns);
    }

    // Positions along the lattice have 32 fraction bits. Each row starts at a random one, so that
    // lattice points do not line up into vertical stripes.
    const std::uint64_t circle = static_cast<std::uint64_t>(columns) << 32;
    const std::uint64_t advance = circle * sampling_.spacing / sampling_.width % circle;
    std::uint64_t position = row_key % circle;
    for (std::int8_t& sample : std::span(row.samples)) {
        const std::int8_t* nearby = lattice + (position >> 32);
        const Weights& weights = spline_weights[(position >> (32 - blend_bits)) % blend_steps];
        const int value = weights.blend(nearby[0], nearby[1], nearby[2]);
        sample = static_cast<std::int8_t>((value + blend_steps / 2) >> blend_bits);
        position += advance;
        if (position >= circle) {
            position -= circle;
        }
    }
}

} // namespace ember
