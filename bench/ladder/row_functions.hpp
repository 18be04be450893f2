#pragma once

// The lower rungs differ in how they update one row of `rise`.

#include <ember/core/grid.hpp>

#include <cstdint>

namespace ember::ladder {

/// Both rows are aligned and padded as in a `Grid`. Plain data, since it crosses into vector
/// sources.
struct RowJob {
    Heat* below;
    Heat* row;
    int width;
    /// Seeds the row's generator.
    std::uint64_t key;
};

using RowFunction = void (*)(RowJob);

/// Copies each side cell into the padding beside it, so that no read needs a clamp.
/// Always inlined, because vector sources call it: see cmake/VectorSource.cmake.
[[gnu::always_inline]] inline void repeat_sides(Heat* row, int width) {
    row[-1] = row[0];
    row[width] = row[width - 1];
}

void original_row(RowJob job);
void xorshift_row(RowJob job);
void unclamped_row(RowJob job);

template <class Arch> struct AutoVectorisedRow {
    static void run(RowJob job);
};

template <class Arch> struct XsimdRow {
    static void run(RowJob job);
};

template <class Arch> struct FewerBitsRow {
    static void run(RowJob job);
};

template <class Arch> struct StreamingRow {
    static void run(RowJob job);
};

template <class Arch> struct NoiseTableRow {
    static void run(RowJob job);
};

} // namespace ember::ladder
