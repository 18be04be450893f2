#include "increment.hpp"
#include "workloads.hpp"

#include <ember/core/bands.hpp>
#include <ember/core/dispatch.hpp>

#include <algorithm>

namespace ember::bench {
namespace {

// Enough to hide the reading of the clock.
constexpr std::int64_t fewest_cells_per_batch = 50'000'000;

class Ceiling final : public Workload {
public:
    Ceiling(Size size, int threads) : grid_(size), bands_({.threads = threads}) {}

    [[nodiscard]] int iterations_per_batch() const override {
        return static_cast<int>(
            std::min<std::int64_t>(fewest_cells_per_batch / grid_.size().area() + 2, 1000));
    }

    /// Pays for the pages, and wakes the threads.
    void get_ready() override { pass(); }

    void run_batch(Tally& tally) override {
        for (int left = iterations_per_batch(); left > 0; --left) {
            pass();
            tally.cells += grid_.size().area();
        }
    }

private:
    /// The grid serves only as memory. Its padding is left out, so that its shape costs nothing.
    void pass() {
        const auto [width, height] = grid_.size();
        const auto start_of = [&](std::int64_t row) {
            return grid_.row(0).data() +
                   divide_rounding_up<std::int64_t>(row * width, group_cells) * group_cells;
        };
        bands_.run({0, height}, width,
                   [&](Range rows) { increment_(start_of(rows.begin), start_of(rows.end)); });
    }

    Grid grid_;
    BandRunner bands_;
    void (*increment_)(std::uint8_t*, const std::uint8_t*) = dispatch<Increment>(best_isa());
};

} // namespace

std::unique_ptr<Workload> make_ceiling(Size grid, int threads) {
    return std::make_unique<Ceiling>(grid, threads);
}

} // namespace ember::bench
