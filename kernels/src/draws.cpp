#include <ember/kernels/draws.hpp>
#include <ember/kernels/xorshift.hpp>

#include <array>

namespace ember {
namespace {

std::uint64_t scramble_halves(std::uint64_t word) {
    const std::uint64_t low = scramble(static_cast<std::uint32_t>(word));
    const std::uint64_t high = scramble(static_cast<std::uint32_t>(word >> 32));
    return high << 32 | low;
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
    const std::uint64_t row_key = derive_key(step_key_, height);
    std::array<Xorshift128Plus<std::uint64_t>, generator_lanes> lanes{};
    for (int lane = 0; lane < generator_lanes; ++lane) {
        lanes[lane] = {.older = scramble_halves(row_key ^ lane_salts.older[lane]),
                       .newer = scramble_halves(row_key ^ lane_salts.newer[lane])};
    }

    constexpr std::size_t cells_per_word = sizeof(std::uint64_t);
    std::uint64_t word = 0;
    for (std::size_t x = 0; x < draws.size(); ++x) {
        if (x % cells_per_word == 0) {
            word = lanes[x / cells_per_word % generator_lanes].next();
        }
        const std::size_t pair_in_word = x % cells_per_word / 2;
        const Pair pair = split(static_cast<std::uint16_t>(word >> (16 * pair_in_word)), outcomes);
        draws[x] = x % 2 == 0 ? pair.even : pair.odd;
    }
}

FastDraws::Pair FastDraws::split(std::uint16_t bits, int outcomes) {
    const int first = bits * outcomes;
    const int second = (first & 0xFFFF) * outcomes;
    return {.even = static_cast<Draw>(second >> 16), .odd = static_cast<Draw>(first >> 16)};
}

} // namespace ember
