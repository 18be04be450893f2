// The shapes and strengths here were chosen by eye. Lengths are shares of the grid, so the fire
// looks the same at every size.

#include "field_loops.hpp"

#include <ember/core/arithmetic.hpp>
#include <ember/core/blaze_field.hpp>
#include <ember/core/dispatch.hpp>
#include <ember/core/pass.hpp>
#include <ember/core/rule.hpp>

#include <algorithm>
#include <cmath>
#include <functional>

namespace ember {
namespace {

constexpr int steps_to_cross = 2 * blaze_rule.steps_per_second;

// Both maps outrun the rows, so a row meets slowly changing noise and the flames keep changing
// shape. The edges between the maps' lines never stay on the same rows, so they leave no trace.
constexpr int cooling_speed_percent = 161;
constexpr int sway_speed_percent = 183;

// Base cooling grows with the square of the altitude. Over a crossing it adds up to more than
// 255 levels, so even heat that the map spares is gone before the top edge.
constexpr int base_cooling_at_source = 40;
constexpr int base_cooling_growth = 330;

// Full-scale noise shifts a row this far, relative to how far it rises.
constexpr int sway_percent = 150;

// The full wind carries a row this far on its way to the top, relative to the flames' scale.
constexpr int lean_percent = 75;

// Altitude is the height as a share of the grid, in 1024ths.
constexpr int full_altitude = 1024;

// Keys under the seed. The steps' draws use number 0.
enum NoiseKey : std::uint8_t { cooling_key = 1, sway_key, birth_key };

int percent_of(int length, int percent) {
    return length * percent / 100;
}

/// The length that widths are shares of. A narrow grid still gets several tongues, and on a flat
/// one they stay wide enough to survive the drift.
int flame_scale(Size grid) {
    return std::max(std::min(grid.height, 2 * grid.width), 64);
}

NoiseShape cooling_shape(Size grid) {
    return {.wavelength = {percent_of(flame_scale(grid), 8), percent_of(grid.height, 65)},
            .octaves = 4,
            .persistence_percent = 60};
}

NoiseShape sway_shape(Size grid) {
    return {.wavelength = {percent_of(flame_scale(grid), 30), percent_of(grid.height, 21)},
            .octaves = 3,
            .persistence_percent = 45};
}

NoiseShape birth_shape(Size grid) {
    // The drift would blur anything finer away.
    constexpr int finest_wavelength = 8;
    const int coarsest = percent_of(flame_scale(grid), 4);
    int octaves = 1;
    while (coarsest >> octaves >= finest_wavelength) {
        ++octaves;
    }
    return {.wavelength = {coarsest, percent_of(grid.height, 18)},
            .octaves = octaves,
            .persistence_percent = 85,
            .creased = true};
}

int block_width(Size grid) {
    return std::clamp(flame_scale(grid) / 32, 8, group_cells);
}

/// With an offset, a row overlaps a partial block at each side.
int block_count(Size grid) {
    return grid.width / block_width(grid) + 2;
}

/// 256 lines resolve the finest octave. A wide, flat grid gets fewer, to keep its maps small.
int rows_per_line(Size grid) {
    constexpr int always_affordable_bytes = 12 << 20;
    const int affordable_lines = std::max(grid.height / 20, always_affordable_bytes / grid.width);
    return divide_rounding_up(grid.height, std::min(affordable_lines, 256));
}

int full_lean(Size grid) {
    return percent_of(flame_scale(grid), lean_percent);
}

int map_margin(Size grid) {
    return std::min(full_lean(grid), grid.width);
}

/// How far something that moves at this share of the rows' speed gets in one pass, at most.
int longest_move(Size grid, int speed_percent) {
    return percent_of(most_steps_a_pass * grid.height / steps_to_cross + 1, speed_percent) + 1;
}

ScrollingMap<std::uint8_t>::Shape cooling_map_shape(Size grid) {
    return {.grid_rows = grid.height,
            .longest_scroll = longest_move(grid, cooling_speed_percent),
            .rows_per_line = rows_per_line(grid),
            .samples_per_line = padded_width(grid.width) + 2 * map_margin(grid)};
}

ScrollingMap<std::int16_t>::Shape sway_map_shape(Size grid) {
    return {.grid_rows = grid.height,
            .longest_scroll = longest_move(grid, sway_speed_percent),
            .rows_per_line = rows_per_line(grid),
            .samples_per_line = block_count(grid)};
}

Noise::Sampling every_cell(Size grid) {
    return {.width = grid.width, .count = grid.width, .spacing = 1};
}

Noise::Sampling every_newborn_cell(Size grid) {
    Noise::Sampling sampling = every_cell(grid);
    sampling.rows_at_once = longest_move(grid, 100);
    return sampling;
}

Noise::Sampling every_block(Size grid) {
    return {.width = grid.width, .count = block_count(grid), .spacing = block_width(grid)};
}

/// Turns sway noise into cells a step, with 32 fraction bits.
std::int64_t full_sway_gain(Size grid) {
    const std::int64_t cells_per_step = (std::int64_t{flame_scale(grid)} << 32) / steps_to_cross;
    return cells_per_step * sway_percent / 100 / Noise::full_scale;
}

/// Sway starts from nothing. If it did not, the rows born in one step would slide as a slab
/// against those born in the next. It is at 65% an eighth of the way up, and full at the top.
std::int64_t sway_gain_at(int altitude, std::int64_t full_gain) {
    const std::int64_t gain = full_gain * (60 + 40 * altitude / full_altitude) / 100;
    return gain * std::min(8 * altitude, full_altitude) / full_altitude;
}

/// Two fractions of 2^32 that cover the unit square evenly over any run of steps (Roberts' R2
/// sequence). Their rounding errors cancel. Those of random fractions would add up to streaks.
struct Dither {
    std::uint32_t shift;
    std::uint32_t block;
};

Dither dither_at(std::int64_t step) {
    const auto number = static_cast<std::uint32_t>(step);
    return {.shift = number * 3242174889U, .block = number * 2447445413U};
}

} // namespace

BlazeField::BlazeField(Size grid, std::uint64_t seed, Isa isa)
    : grid_(grid), block_width_(block_width(grid)), full_sway_gain_(full_sway_gain(grid)),
      map_margin_(map_margin(grid)),
      cooling_noise_(cooling_shape(grid), every_cell(grid), derive_key(seed, cooling_key), isa),
      sway_noise_(sway_shape(grid), every_block(grid), derive_key(seed, sway_key), isa),
      birth_noise_(birth_shape(grid), every_newborn_cell(grid), derive_key(seed, birth_key), isa),
      cooling_map_(cooling_map_shape(grid)), sway_map_(sway_map_shape(grid)),
      draw_cooling_(dispatch<DrawCooling>(isa)), bear_cells_(dispatch<BearCells>(isa)) {}

std::int64_t BlazeField::bytes_for(Size grid) {
    return cooling_map_shape(grid).samples() + 2 * sway_map_shape(grid).samples() +
           Noise::bytes_for(cooling_shape(grid), every_cell(grid)) +
           Noise::bytes_for(sway_shape(grid), every_block(grid)) +
           Noise::bytes_for(birth_shape(grid), every_newborn_cell(grid));
}

std::int64_t BlazeField::rows_risen(std::int64_t steps) const {
    // Whole crossings first, or the product could overflow.
    return steps / steps_to_cross * grid_.height +
           steps % steps_to_cross * grid_.height / steps_to_cross;
}

int BlazeField::rise_in(std::int64_t step) const {
    return static_cast<int>(rows_risen(step) - rows_risen(step - 1));
}

std::int64_t BlazeField::scroll_at(std::int64_t step, int speed_percent) const {
    return rows_risen(step * speed_percent) / 100;
}

void BlazeField::prepare(std::int64_t first_step, std::int64_t last_step) {
    cooling_map_.cover(scroll_at(first_step, cooling_speed_percent),
                       scroll_at(last_step, cooling_speed_percent),
                       std::bind_front(&BlazeField::draw_cooling_line, this));
    sway_map_.cover(scroll_at(first_step, sway_speed_percent),
                    scroll_at(last_step, sway_speed_percent),
                    std::bind_front(&BlazeField::draw_sway_line, this));
    birth_noise_.prepare(rows_risen(first_step - 1) + 1, rows_risen(last_step));
}

void BlazeField::draw_cooling_line(std::int64_t y, std::span<std::uint8_t> line) {
    const std::span<std::uint8_t> cells = line.subspan(map_margin_, grid_.width);
    cooling_noise_.prepare(y, y);
    cooling_noise_.visit_row(y, [&](int x, std::span<const std::int16_t> noise) {
        draw_cooling_(noise.data(), &cells[x], static_cast<int>(noise.size()));
    });
    std::ranges::copy(cells.last(map_margin_), line.begin());
    std::ranges::copy(cells.first(map_margin_), line.begin() + map_margin_ + grid_.width);
}

void BlazeField::draw_sway_line(std::int64_t y, std::span<std::int16_t> line) {
    sway_noise_.prepare(y, y);
    sway_noise_.visit_row(y, [&](int block, std::span<const std::int16_t> noise) {
        std::ranges::copy(noise, line.begin() + block);
    });
}

void BlazeField::set_wind(double wind) {
    lean_at_top_ = std::lround(wind * full_lean(grid_));
}

BlazeRow BlazeField::row(std::int64_t step, int height) const {
    const int altitude = height * full_altitude / grid_.height;
    const int extra_cooling =
        base_cooling_growth * altitude * altitude / (full_altitude * full_altitude);
    const Dither dither = dither_at(step);

    // The wind bends the flames along a parabola. The cooling map bends with them, or the rows
    // would cut across its tongues and smear them.
    const std::int64_t lean = lean_at_top_ * altitude * altitude / (full_altitude * full_altitude);
    const std::int64_t lean_per_step =
        (2 * lean_at_top_ << 32) / steps_to_cross * altitude / full_altitude;
    const std::int64_t sway_gain = sway_gain_at(altitude, full_sway_gain_);
    const std::int64_t strongest_sway = Noise::full_scale * sway_gain + std::abs(lean_per_step);
    const std::uint8_t* const cooling_line =
        cooling_map_.line_at(scroll_at(step, cooling_speed_percent), height);
    return {
        .cooling_map = cooling_line + map_margin_ - lean % grid_.width,
        .base_cooling = base_cooling_at_source + extra_cooling,
        .block_width = block_width_,
        // Blocks begin somewhere else in every step, so their edges leave no seams.
        .block_offset = static_cast<int>((std::int64_t{dither.block} * block_width_) >> 32),
        .sway_map = sway_map_.line_at(scroll_at(step, sway_speed_percent), height),
        .sway_gain = sway_gain,
        .sway_bias = dither.shift - lean_per_step,
        .longest_shift = static_cast<int>(strongest_sway >> 32) + 2,
    };
}

void BlazeField::fill_newborn(std::int64_t step, int height, Heat source,
                              std::span<Heat> cells) const {
    const std::int64_t birth_number = rows_risen(step) - height + 1;

    // The row has lived for part of this step, and gets that part of the step's cooling.
    // Otherwise the rows born together would show as a stripe.
    const std::int64_t age = step * grid_.height - birth_number * steps_to_cross;
    const BlazeRow field = row(step, height);

    birth_noise_.visit_row(birth_number, [&](int x, std::span<const std::int16_t> noise) {
        bear_cells_({
            .noise = noise.data(),
            .cooling_map = field.cooling_map + x,
            .base_cooling = static_cast<std::int16_t>(field.base_cooling),
            .age_in_64ths = static_cast<std::int16_t>(age * 64 / grid_.height),
            .fuel_in_256ths = static_cast<std::int16_t>(source * 256 / blaze_rule.top_level),
            .cells = &cells[x],
            .count = static_cast<int>(noise.size()),
        });
    });
}

} // namespace ember
