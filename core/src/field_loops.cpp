// A vector source: compiled once for each instruction set. See cmake/VectorSource.cmake.
//
// These loops are plain enough for the compiler to vectorise. It takes 16-bit values throughout,
// and a copy of the job, which no store can alias.

#include "field_loops.hpp"

#include <ember/core/blaze_field.hpp>
#include <ember/core/rule.hpp>

#include <xsimd/types/xsimd_all_registers.hpp>

namespace ember {
namespace {

// The cooling map saturates both ways, which gives solid tongues with clean gaps between them.
constexpr int cooling_map_mean = 108;
constexpr int cooling_map_amplitude = 600;

constexpr int birth_peak = 280;
constexpr int birth_amplitude = 160;

// These stand in for the standard library's, which a vector source must not call.
std::int16_t lesser(std::int16_t left, std::int16_t right) {
    return left < right ? left : right;
}

std::int16_t greater(std::int16_t left, std::int16_t right) {
    return left > right ? left : right;
}

std::int16_t narrow(int value) {
    return static_cast<std::int16_t>(value);
}

} // namespace

template <class Arch> void AddOctave<Arch>::run(const OctaveJob& job) {
    const auto [first, middle, last, weights, strength, creased, sum, count] = job;
    for (int x = 0; x < count; ++x) {
        const std::int16_t smooth = weights.blend(first[x], middle[x], last[x]);
        const std::int16_t value = creased ? greater(smooth, narrow(-smooth)) : smooth;
        sum[x] = narrow(sum[x] + ((value * strength) >> 16));
    }
}

template <class Arch> void BearCells<Arch>::run(const BirthJob& job) {
    // Heat is in 64ths of a level here, like cooling.
    constexpr std::int16_t hottest = blaze_rule.top_level * cooling_unit;
    constexpr int dimming_per_256 = birth_amplitude * cooling_unit * 256 / Noise::full_scale;

    const auto [noise, cooling_map, base_cooling, age_in_64ths, fuel_in_256ths, cells, count] = job;
    for (int x = 0; x < count; ++x) {
        const int dimming = (noise[x] * dimming_per_256) >> 8;
        const std::int16_t born = lesser(narrow(birth_peak * cooling_unit - dimming), hottest);
        const std::int16_t fuelled = narrow((born * fuel_in_256ths) >> 8);
        const std::int16_t cooling = narrow(cooling_map[x] + base_cooling);
        const int cooled = static_cast<std::uint16_t>(cooling * age_in_64ths) / 64;
        const std::int16_t heat = narrow(fuelled - cooled + cooling_unit / 2);
        cells[x] = static_cast<Heat>(greater(heat, 0) / cooling_unit);
    }
}

template <class Arch>
void DrawCooling<Arch>::run(const std::int16_t* noise, std::uint8_t* cooling, int count) {
    for (int x = 0; x < count; ++x) {
        const int variation = noise[x] * cooling_map_amplitude / Noise::full_scale;
        const std::int16_t level = narrow(cooling_map_mean + variation);
        cooling[x] = static_cast<std::uint8_t>(lesser(greater(level, 0), 255));
    }
}

template struct AddOctave<xsimd::EMBER_ARCH>;
template struct BearCells<xsimd::EMBER_ARCH>;
template struct DrawCooling<xsimd::EMBER_ARCH>;

} // namespace ember
