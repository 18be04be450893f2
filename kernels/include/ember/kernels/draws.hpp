#pragma once

#include <cstdint>
#include <random>
#include <span>

namespace ember {

/// One cell's random outcome in one step.
using Draw = std::uint8_t;

/// How many cells the wind moves a row to the right, given the row's chance from 0 up to 1.
constexpr int gust_from(double chance, double wind) {
    if (chance < wind) {
        return 1;
    }
    return chance < -wind ? -1 : 0;
}

/// Where the reference kernel gets its randomness.
class DrawSource {
public:
    DrawSource() = default;
    DrawSource(const DrawSource&) = delete;
    DrawSource& operator=(const DrawSource&) = delete;
    virtual ~DrawSource() = default;

    virtual void begin_step(std::uint64_t step_key) = 0;

    /// One uniform number from 0 up to 1 for a whole row. A step asks for its rows from the bottom
    /// up.
    virtual double draw_chance(int height) = 0;

    /// Fills `draws` uniformly from 0 to `outcomes - 1`, where `outcomes` is at most 256.
    virtual void draw_row(int height, int outcomes, std::span<Draw> draws) = 0;
};

/// The standard library's Mersenne Twister, with exact distributions: the statistical truth.
class StandardDraws final : public DrawSource {
public:
    /// Different streams draw independently for the same step.
    explicit StandardDraws(std::uint64_t stream = 0) : stream_(stream) {}

    void begin_step(std::uint64_t step_key) override;
    double draw_chance(int height) override;
    void draw_row(int height, int outcomes, std::span<Draw> draws) override;

private:
    std::uint64_t stream_;
    std::mt19937_64 engine_;
};

/// The draws of the fast kernels, computed one at a time.
class FastDraws final : public DrawSource {
public:
    void begin_step(std::uint64_t step_key) override;
    double draw_chance(int height) override;
    void draw_row(int height, int outcomes, std::span<Draw> draws) override;

    [[nodiscard]] static double chance_of(std::uint64_t row_key);

    /// Removes the leading digit, in base `outcomes`, from a fraction.
    [[nodiscard]] static Draw take_digit(std::uint16_t& fraction, int outcomes);

private:
    std::uint64_t step_key_ = 0;
};

} // namespace ember
