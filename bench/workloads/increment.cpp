// A vector source: compiled once for each instruction set. See cmake/VectorSource.cmake.

#include "increment.hpp"

#include <xsimd/xsimd.hpp>

namespace ember::bench {

template <class Arch> void Increment<Arch>::run(std::uint8_t* begin, const std::uint8_t* end) {
    using Bytes = xsimd::batch<std::uint8_t, Arch>;
    constexpr std::size_t line_bytes = 64;
    const auto increment_line = [](std::uint8_t* line) {
        for (std::size_t x = 0; x < line_bytes; x += Bytes::size) {
            (Bytes::load_aligned(line + x) + Bytes(1)).store_aligned(line + x);
        }
    };

    // The kernels prefetch, and would beat a ceiling that did not.
    constexpr std::ptrdiff_t lookahead = 4096;
    std::uint8_t* line = begin;
#pragma GCC unroll 4
    for (; end - line > lookahead; line += line_bytes) {
        __builtin_prefetch(line + lookahead);
        increment_line(line);
    }
#pragma GCC unroll 4
    for (; line < end; line += line_bytes) {
        increment_line(line);
    }
}

template struct Increment<xsimd::EMBER_ARCH>;

} // namespace ember::bench
