#include <ember/kernels/draws.hpp>
#include <ember/kernels/xorshift.hpp>

#include <algorithm>
#include <array>
#include <bit>

namespace ember {
namespace {

std::uint64_t scramble_halves(std::uint64_t word) {
    const std::uint64_t low = scramble(static_cast<std::uint32_t>(word));
    const std::uint64_t high = scramble(static_cast<std::uint32_t>(word >> 32));
    return high << 32 | low;
}

/// The output of one round, 16 bits at a time.
using Fractions = std::array<std::uint16_t, group_cells / 2>;
using Lanes = std::array<Xorshift128Plus<std::uint64_t>, generator_lanes>;

Lanes lanes_for(std::uint64_t row_key) {
    Lanes lanes{};
    for (int lane = 0; lane < generator_lanes; ++lane) {
        lanes[lane] = {.older = scramble_halves(row_key ^ lane_salts.older[lane]),
                       .newer = scramble_halves(row_key ^ lane_salts.newer[lane])};
    }
    return lanes;
}

Fractions next_round(Lanes& lanes) {
    std::array<std::uint64_t, generator_lanes> words{};
    std::ranges::transform(lanes, words.begin(), [](auto& lane) { return lane.next(); });
    return std::bit_cast<Fractions>(words);
}

/// Eight fractions give a digit each to eight cells, and then another to the next eight.
std::array<Draw, group_cells> take_draws(Fractions& fractions, int outcomes) {
    if (outcomes == byte_outcomes) {
        return std::bit_cast<std::array<Draw, group_cells>>(fractions);
    }
    std::array<Draw, group_cells> draws{};
    for (int x = 0; x < group_cells; ++x) {
        draws[x] = FastDraws::take_digit(fractions[x / 16 * 8 + x % 8], outcomes);
    }
    return draws;
}

} // namespace

// Seeding each step keeps the next step's draws the same when this one skips cold rows.
void StandardDraws::begin_step(std::uint64_t step_key) {
    engine_.seed(derive_key(step_key, stream_));
}

double StandardDraws::draw_chance(int /*height*/) {
    return std::uniform_real_distribution<double>(0, 1)(engine_);
}

void StandardDraws::draw_row(int /*height*/, int outcomes, std::span<Draw> draws) {
    std::uniform_int_distribution<int> uniform(0, outcomes - 1);
    for (Draw& draw : draws) {
        draw = static_cast<Draw>(uniform(engine_));
    }
}

void FastDraws::begin_step(std::uint64_t step_key) {
    step_key_ = step_key;
}

double FastDraws::draw_chance(int height) {
    return chance_of(derive_key(step_key_, height));
}

double FastDraws::chance_of(std::uint64_t row_key) {
    return static_cast<std::uint32_t>(derive_key(row_key, 0)) * 0x1p-32;
}

void FastDraws::draw_row(int height, int outcomes, std::span<Draw> draws) {
    Lanes lanes = lanes_for(derive_key(step_key_, height));
    Fractions fractions{};
    for (int group = 0; !draws.empty(); ++group) {
        if (group % groups_per_round(outcomes) == 0) {
            fractions = next_round(lanes);
        }
        const std::size_t cells = std::min<std::size_t>(draws.size(), group_cells);
        std::copy_n(take_draws(fractions, outcomes).begin(), cells, draws.begin());
        draws = draws.subspan(cells);
    }
}

Draw FastDraws::take_digit(std::uint16_t& fraction, int outcomes) {
    const int product = fraction * outcomes;
    fraction = static_cast<std::uint16_t>(product);
    return static_cast<Draw>(product >> 16);
}

} // namespace ember
