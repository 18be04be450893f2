#include "thread_pool.hpp"

#include <ember/core/arithmetic.hpp>
#include <ember/core/bands.hpp>

#include <algorithm>
#include <stdexcept>

namespace ember {
namespace {

// One thread finishes this many cells in 40 to 100 us, hardly more than it takes to wake another.
constexpr std::int64_t fewest_cells_to_share = 2'000'000;

// Enough to keep the threads evenly loaded to the end.
constexpr int bands_per_thread = 32;

// Enough to hide the cost of a task.
constexpr std::int64_t fewest_cells_per_band = 128 * 1024;

// A band may need a row of scratch memory. This keeps that a small share of a very wide grid.
constexpr int fewest_rows_per_band = 32;

} // namespace

int hardware_threads() {
    return ThreadPool::hardware_threads();
}

BandRunner::BandRunner(BandOptions options) : options_(options) {
    if (options.threads < 1 || options.band_rows < 0) {
        throw std::invalid_argument("bands need at least one thread and one row");
    }
}

BandRunner::~BandRunner() = default;

int BandRunner::rows_per_band(Range rows, std::int64_t cells_per_row) const {
    if (options_.band_rows > 0) {
        return options_.band_rows;
    }
    const std::int64_t cells = rows.count() * cells_per_row;
    if (options_.threads == 1 || cells < fewest_cells_to_share) {
        return rows.count();
    }
    return std::max({rows.count() / (options_.threads * bands_per_thread),
                     static_cast<int>(fewest_cells_per_band / cells_per_row),
                     fewest_rows_per_band});
}

int BandRunner::run(Range rows, std::int64_t cells_per_row,
                    const std::function<void(Range)>& work) {
    const int band_rows = rows_per_band(rows, cells_per_row);
    if (rows.count() <= band_rows) {
        work(rows);
        return 1;
    }
    if (!pool_) {
        pool_ = std::make_unique<ThreadPool>(options_.threads);
    }

    const auto run_band = [&](int band) {
        const int begin = rows.begin + band * band_rows;
        work({begin, std::min(begin + band_rows, rows.end)});
    };
    const int bands = divide_rounding_up(rows.count(), band_rows);
    pool_->run_each(bands, run_band);
    return bands;
}

} // namespace ember
