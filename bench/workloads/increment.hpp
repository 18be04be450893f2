#pragma once

#include <cstdint>

namespace ember::bench {

/// Adds 1 to every byte from `begin` up to `end`, which are on cache lines.
template <class Arch> struct Increment {
    static void run(std::uint8_t* begin, const std::uint8_t* end);
};

} // namespace ember::bench
