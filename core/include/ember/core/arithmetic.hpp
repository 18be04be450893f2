#pragma once

#include <concepts>
#include <cstdint>

namespace ember {

template <std::integral T> constexpr T divide_rounding_up(T value, T divisor) {
    return (value + divisor - 1) / divisor;
}

/// The place on a line of `to_length` that matches `position` on a line of `from_length`.
constexpr int rescale(int position, int from_length, int to_length) {
    return static_cast<int>(std::int64_t{position} * to_length / from_length);
}

/// `position` on a circle of `length` places. Unlike `%`, it is never negative.
/// Always inlined, because vector sources call it: see cmake/VectorSource.cmake.
[[gnu::always_inline]] constexpr int wrap(std::int64_t position, int length) {
    if (position >= 0 && position < length) [[likely]] {
        return static_cast<int>(position);
    }
    if (length <= 0) {
        __builtin_unreachable();
    }
    const auto remainder = static_cast<int>(position % length);
    return remainder < 0 ? remainder + length : remainder;
}

/// Derives an unrelated key from a key and a number: output `number` of SplitMix64.
/// Always inlined, for the same reason.
[[gnu::always_inline]] constexpr std::uint64_t derive_key(std::uint64_t key, std::uint64_t number) {
    std::uint64_t bits = key + (number + 1) * 0x9E3779B97F4A7C15;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31);
}

} // namespace ember
