#pragma once

// The loops of the field that touch every cell of a row. Their jobs are plain data, since they
// cross into a vector source.

#include <ember/core/grid.hpp>

#include <cstdint>

namespace ember {

/// The shares of three lattice points, in 256ths.
struct Weights {
    std::int16_t first;
    std::int16_t middle;
    std::int16_t last;

    [[nodiscard, gnu::always_inline]] std::int16_t blend(std::int8_t a, std::int8_t b,
                                                         std::int8_t c) const {
        return static_cast<std::int16_t>(first * a + middle * b + last * c);
    }
};

/// Adds a blend of three lattice rows to `sum`.
struct OctaveJob {
    const std::int8_t* first;
    const std::int8_t* middle;
    const std::int8_t* last;
    Weights weights;
    /// In 65536ths.
    std::int16_t strength;
    bool creased;
    std::int16_t* sum;
    int count;
};

/// Turns noise into the heat of a newborn row.
struct BirthJob {
    const std::int16_t* noise;
    const std::uint8_t* cooling_map;
    std::int16_t base_cooling;
    /// How much of the step's cooling the row has lived through.
    std::int16_t age_in_64ths;
    std::int16_t fuel_in_256ths;
    Heat* cells;
    int count;
};

template <class Arch> struct AddOctave {
    static void run(const OctaveJob& job);
};

template <class Arch> struct BearCells {
    static void run(const BirthJob& job);
};

/// Turns noise into a line of the cooling map.
template <class Arch> struct DrawCooling {
    static void run(const std::int16_t* noise, std::uint8_t* cooling, int count);
};

} // namespace ember
