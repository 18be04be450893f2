// `rise` as it is usually written: two grids, and two random numbers a cell.

#include "workloads.hpp"

#include <algorithm>
#include <cstdlib>
#include <vector>

namespace ember::bench {
namespace {

struct Outcome {
    int drift;
    int decay;
};

struct LibcRand {
    // NOLINTNEXTLINE(misc-predictable-rand): rand() is what is being measured
    Outcome operator()() const { return {.drift = std::rand() % 3 - 1, .decay = std::rand() % 3}; }
};

/// Marsaglia's 32-bit xorshift. One round serves both numbers: a second would halve the speed, and
/// flatter the kernels.
struct ScalarXorshift {
    std::uint32_t state = 2463534242;

    Outcome operator()() {
        state ^= state << 13;
        state ^= state >> 17;
        state ^= state << 5;
        return {.drift = zero_to_two(state >> 16) - 1, .decay = zero_to_two(state & 0xFFFF)};
    }

    static int zero_to_two(std::uint32_t half) { return static_cast<int>(half * 3 >> 16); }
};

/// The generator is passed by value. Behind a reference, every store of a cell might alias it.
template <class Random> Random step(const Heat* before, Heat* after, Size grid, Random random) {
    for (int y = 0; y < grid.height - 1; ++y) {
        const Heat* below = before + std::ptrdiff_t{y + 1} * grid.width;
        Heat* row = after + std::ptrdiff_t{y} * grid.width;
        for (int x = 0; x < grid.width; ++x) {
            const auto [drift, decay] = random();
            const int from = std::clamp(x + drift, 0, grid.width - 1);
            row[x] = static_cast<Heat>(std::max(below[from] - decay, 0));
        }
    }
    return random;
}

template <class Random> class Baseline final : public Workload {
public:
    explicit Baseline(Size grid) : grid_(grid), before_(grid.area()), after_(grid.area()) {
        std::ranges::fill(before_, rise_rule.top_level);
    }

    void run_batch(Tally& tally) override {
        random_ = step(before_.data(), after_.data(), grid_, random_);
        tally.cells += grid_.area() - grid_.width;
    }

private:
    Size grid_;
    std::vector<Heat> before_;
    std::vector<Heat> after_;
    Random random_;
};

} // namespace

std::unique_ptr<Workload> make_rand_baseline(Size grid) {
    return std::make_unique<Baseline<LibcRand>>(grid);
}

std::unique_ptr<Workload> make_xorshift_baseline(Size grid) {
    return std::make_unique<Baseline<ScalarXorshift>>(grid);
}

} // namespace ember::bench
