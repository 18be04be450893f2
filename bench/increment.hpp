#pragma once

#include <cstdint>

namespace ember::bench {

/// Adds 1 to every byte of an aligned row, up to a whole vector.
template <class Arch> struct Increment {
    static void run(std::uint8_t* row, int width);
};

} // namespace ember::bench
