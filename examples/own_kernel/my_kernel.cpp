// A researcher's idea for `rise`: one multiplication a cell makes its random numbers.

#include <ember/core/arithmetic.hpp>
#include <ember/kernels/draws.hpp>
#include <ember/kernels/registry.hpp>

#include <algorithm>
#include <vector>

namespace {

using namespace ember;

class CongruentialKernel final : public Kernel {
public:
    RowsDone run(const Step& step) override {
        for (int height = step.rows.begin; height < step.rows.end; ++height) {
            const std::span<Heat> row = step.grid.row(height);
            std::uint64_t state = derive_key(step.key, height);
            copy_with_sides(row, gust_from(FastDraws::chance_of(state), step.wind));
            for (std::size_t x = 0; x < row.size(); ++x) {
                // Knuth's generator, whose high bits are the good ones.
                state = state * 6364136223846793005 + 1442695040888963407;
                const auto draw = static_cast<int>((state >> 32) * 9 >> 32);
                row[x] = static_cast<Heat>(std::max(below_[x + draw / 3] - draw % 3, 0));
            }
        }
        return {.end = step.rows.end};
    }

private:
    /// The row holds the one that was underneath. The wind moves it, and each side repeats its
    /// cell.
    void copy_with_sides(std::span<const Heat> row, int gust) {
        const int last = static_cast<int>(row.size()) - 1;
        below_.clear();
        for (int x = -1; x <= last + 1; ++x) {
            below_.push_back(row[std::clamp(std::clamp(x, 0, last) - gust, 0, last)]);
        }
    }

    std::vector<Heat> below_;
};

const KernelRegistration registration({
    .name = "mine",
    .summary = "a linear congruential generator",
    .only_rule = rise_rule,
    .make = [](const KernelOptions&) -> std::unique_ptr<Kernel> {
        return std::make_unique<CongruentialKernel>();
    },
});

} // namespace
