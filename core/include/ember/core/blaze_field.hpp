#pragma once

#include <ember/core/grid.hpp>
#include <ember/core/noise.hpp>
#include <ember/core/scrolling_map.hpp>

#include <cstdint>
#include <span>

namespace ember {

struct BirthJob;

/// Cooling is measured in 64ths of a level.
inline constexpr int cooling_unit = 64;

/// What the field does to one row in one step.
struct BlazeRow {
    /// Cell x cools by `cooling_map[x] + base_cooling`. The map is padded like a row.
    const std::uint8_t* cooling_map;
    int base_cooling;

    /// Cell x is in block `(x + block_offset) / block_width`. A block is at most a group wide.
    int block_width;
    int block_offset;
    const std::int16_t* sway_map;
    std::int64_t sway_gain;
    /// The wind, and a dither for the rounding.
    std::int64_t sway_bias;
    /// No block is shifted this far, either way.
    int longest_shift;

    /// How many cells to the right a block takes its heat from.
    /// Always inlined, because vector sources call it: see cmake/VectorSource.cmake.
    [[nodiscard, gnu::always_inline]] int shift(int block) const {
        return static_cast<int>((sway_map[block] * sway_gain + sway_bias) >> 32);
    }
};

/// The smooth field that shapes `blaze`: how far rows rise, where they sway and cool, and the
/// pattern that they are born with. It depends only on the grid's size, the seed, the step and the
/// wind.
class BlazeField {
public:
    BlazeField(Size grid, std::uint64_t seed, Isa isa);

    /// An upper bound on the memory that a field allocates.
    [[nodiscard]] static std::int64_t bytes_for(Size grid);

    /// From -1 to 1.
    void set_wind(double wind);

    /// How many rows the fire rises in a step. Steps are counted from 1.
    [[nodiscard]] int rise_in(std::int64_t step) const;

    /// Moves forward, and makes the steps of one pass ready. Several threads can then call the
    /// functions below for them.
    void prepare(std::int64_t first_step, std::int64_t last_step);

    [[nodiscard]] BlazeRow row(std::int64_t step, int height) const;

    /// Fills a row that left the source during `step`.
    void fill_newborn(std::int64_t step, int height, Heat source, std::span<Heat> cells) const;

private:
    [[nodiscard]] std::int64_t rows_risen(std::int64_t steps) const;
    [[nodiscard]] std::int64_t scroll_at(std::int64_t step, int speed_percent) const;
    void draw_cooling_line(std::int64_t y, std::span<std::uint8_t> line);
    void draw_sway_line(std::int64_t y, std::span<std::int16_t> line);

    Size grid_;
    int block_width_;
    std::int64_t full_sway_gain_;
    /// How many cells to the right the wind has carried a row when it reaches the top.
    std::int64_t lean_at_top_ = 0;
    /// A line of the cooling map repeats this many cells beyond each side, so that it can lean.
    int map_margin_;
    Noise cooling_noise_;
    Noise sway_noise_;
    Noise birth_noise_;
    ScrollingMap<std::uint8_t> cooling_map_;
    ScrollingMap<std::int16_t> sway_map_;
    void (*draw_cooling_)(const std::int16_t*, std::uint8_t*, int);
    void (*bear_cells_)(const BirthJob&);
};

} // namespace ember
