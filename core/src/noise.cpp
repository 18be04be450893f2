#include <ember/core/arithmetic.hpp>
#include <ember/core/noise.hpp>

#include <algorithm>
#include <cstdlib>

namespace ember {
namespace {

// Positions between two lattice points, and the weights of a blend, are in 256ths.
constexpr int blend_bits = 8;
constexpr int blend_steps = 1 << blend_bits;

// The strengths of all octaves add up to this. A blend is at most 127 * 256, and is scaled by
// strength / 65536, so the sum stays within `Noise::full_scale`.
constexpr int total_strength = 32767;

using Weights = std::array<std::int16_t, 3>;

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

std::int16_t blend(const Weights& weights, std::int8_t first, std::int8_t middle,
                   std::int8_t last) {
    return static_cast<std::int16_t>(weights[0] * first + weights[1] * middle + weights[2] * last);
}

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

} // namespace

Noise::Noise(NoiseShape shape, Sampling sampling, std::uint64_t key)
    : sampling_(sampling), creased_(shape.creased), sum_(sampling.count) {
    const std::vector<int> strengths = octave_strengths(shape);
    for (int octave = 0; octave < shape.octaves; ++octave) {
        const int across = std::max(shape.wavelength.width >> octave, 1);
        octaves_.push_back({
            .key = derive_key(key, octave),
            .lattice_columns = std::max((sampling.width + across / 2) / across, 1),
            .rows_per_lattice_row = std::max(shape.wavelength.height >> octave, 1),
            .strength = static_cast<std::int16_t>(strengths[octave]),
            .recent_rows = {},
        });
        for (LatticeRow& row : octaves_.back().recent_rows) {
            row.samples.resize(sampling.count);
        }
    }
    lattice_values_.resize(octaves_.back().lattice_columns + 2);
}

std::int64_t Noise::bytes_for(NoiseShape shape, Sampling sampling) {
    // A sample has three lattice rows in each octave, and a 16-bit sum.
    return std::int64_t{sampling.count} * (3 * shape.octaves + 2) + sampling.width;
}

std::span<const std::int16_t> Noise::row(std::int64_t y) {
    std::ranges::fill(sum_, 0);
    for (Octave& octave : octaves_) {
        add_octave(octave, y);
    }
    return sum_;
}

void Noise::add_octave(Octave& octave, std::int64_t y) {
    const std::int64_t position = y * blend_steps / octave.rows_per_lattice_row;
    const std::int64_t number = position / blend_steps;
    const Weights weights = spline_weights[position % blend_steps];
    const std::int8_t* first = lattice_row(octave, number);
    const std::int8_t* middle = lattice_row(octave, number + 1);
    const std::int8_t* last = lattice_row(octave, number + 2);

    // Locals and 16-bit values throughout let the compiler vectorise the loop.
    const std::span<std::int16_t> sum = sum_;
    const std::int16_t strength = octave.strength;
    const bool creased = creased_;
    for (std::size_t x = 0; x < sum.size(); ++x) {
        const std::int16_t smooth = blend(weights, first[x], middle[x], last[x]);
        const auto value = creased ? static_cast<std::int16_t>(std::abs(smooth)) : smooth;
        sum[x] = static_cast<std::int16_t>(sum[x] + ((value * strength) >> 16));
    }
}

const std::int8_t* Noise::lattice_row(Octave& octave, std::int64_t number) {
    LatticeRow& row = octave.recent_rows[number % std::ssize(octave.recent_rows)];
    if (row.number == number) {
        return row.samples.data();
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
        const int value = blend(weights, nearby[0], nearby[1], nearby[2]);
        sample = static_cast<std::int8_t>((value + blend_steps / 2) >> blend_bits);
        position += advance;
        if (position >= circle) {
            position -= circle;
        }
    }
    return row.samples.data();
}

} // namespace ember
