#pragma once

#include <cstddef>
#include <cstdint>

namespace ember::ladder {

inline constexpr int heat_planes = 4;

/// A row has a plane for each bit of heat. Of its `words`, word `w` has cell `b * words + w` in bit
/// `b`. So a cell's neighbours are in the neighbouring words, and no bits need shifting.
struct PlanesJob {
    /// The planes are `stride` words apart. Each has a free word before it, and is padded to whole
    /// vectors.
    std::uint64_t* below;
    std::uint64_t* row;
    std::ptrdiff_t words;
    std::ptrdiff_t stride;
    std::uint64_t key;
};

template <class Arch> struct BitPlanesRow {
    static void run(PlanesJob job);
};

} // namespace ember::ladder
