#pragma once

#include <cstdint>

namespace ember::ladder {

struct Outcome {
    int drift;
    int decay;
};

/// Marsaglia's 32-bit xorshift. One round serves both numbers: a second would halve the speed, and
/// flatter the rungs above.
class Xorshift32 {
public:
    explicit Xorshift32(std::uint64_t key) : state_(static_cast<std::uint32_t>(key) | 1) {}

    Outcome next() {
        state_ ^= state_ << 13;
        state_ ^= state_ >> 17;
        state_ ^= state_ << 5;
        return {.drift = zero_to_two(state_ >> 16) - 1, .decay = zero_to_two(state_ & 0xFFFF)};
    }

private:
    static int zero_to_two(std::uint32_t half) { return static_cast<int>(half * 3 >> 16); }

    std::uint32_t state_;
};

} // namespace ember::ladder
