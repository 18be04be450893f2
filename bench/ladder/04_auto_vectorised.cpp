// A vector source: compiled once for each instruction set. See cmake/VectorSource.cmake.

#include "row_functions.hpp"

#include <xsimd/types/xsimd_all_registers.hpp>

namespace ember::ladder {
namespace {

/// MurmurHash3's finaliser.
std::uint32_t hash(std::uint32_t bits) {
    bits = (bits ^ (bits >> 16)) * 0x85EBCA6BU;
    bits = (bits ^ (bits >> 13)) * 0xC2B2AE35U;
    return bits ^ (bits >> 16);
}

} // namespace

template <class Arch> void AutoVectorisedRow<Arch>::run(RowJob job) {
    repeat_sides(job.below, job.width);
    const auto seed = static_cast<std::uint32_t>(job.key);
    for (int x = 0; x < job.width; ++x) {
        // No cell waits for the one before it.
        const std::uint32_t bits = hash(seed + x);
        const auto side = static_cast<Heat>((bits >> 16) * 3 >> 16);
        const auto decay = static_cast<Heat>((bits & 0xFFFF) * 3 >> 16);

        // No address depends on chance: read all three, and choose.
        const Heat left = job.below[x - 1];
        const Heat centre = job.below[x];
        const Heat right = job.below[x + 1];
        Heat heat = side == 0 ? left : centre;
        heat = side == 2 ? right : heat;
        job.row[x] = heat > decay ? heat - decay : 0;
    }
}

template struct AutoVectorisedRow<xsimd::EMBER_ARCH>;

} // namespace ember::ladder
