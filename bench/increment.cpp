// A vector source: compiled once for each instruction set. See cmake/VectorSource.cmake.

#include "increment.hpp"

#include <xsimd/xsimd.hpp>

namespace ember::bench {

template <class Arch> void Increment<Arch>::run(std::uint8_t* row, int width) {
    using Bytes = xsimd::batch<std::uint8_t, Arch>;
#pragma GCC unroll 4
    for (std::uint8_t* cells = row; cells < row + width; cells += Bytes::size) {
        (Bytes::load_aligned(cells) + Bytes(1)).store_aligned(cells);
    }
}

template struct Increment<xsimd::EMBER_ARCH>;

} // namespace ember::bench
