#pragma once

#include <ember/core/size.hpp>

#include <catch2/catch_tostring.hpp>

#include <cstdint>
#include <random>
#include <string>

namespace ember::test {

/// Random inputs for property tests. The seed is fixed, so a failure repeats.
class Cases {
public:
    [[nodiscard]] int between(int least, int most) {
        return std::uniform_int_distribution(least, most)(engine_);
    }

    /// As often from 1 to 10 as from 100 to 1000, since the faults are at the small sizes.
    [[nodiscard]] int length_up_to(int most) {
        while (most > 1 && between(0, 2) == 0) {
            most = (most + 3) / 4;
        }
        return between(1, most);
    }

    [[nodiscard]] Size size_up_to(Size most) {
        return {length_up_to(most.width), length_up_to(most.height)};
    }

    [[nodiscard]] std::uint64_t seed() { return engine_(); }

private:
    std::mt19937_64 engine_{1993};
};

} // namespace ember::test

template <> struct Catch::StringMaker<ember::Size> {
    static std::string convert(ember::Size size) {
        return std::to_string(size.width) + "x" + std::to_string(size.height);
    }
};
