#pragma once

#include <ember/core/size.hpp>

#include <cstdint>
#include <functional>
#include <memory>

namespace ember {

class ThreadPool;

/// The number of threads that this process can run at once.
[[nodiscard]] int hardware_threads();

struct BandOptions {
    int threads = hardware_threads();
    /// Forces bands of this many rows. With 0, the size of the job decides.
    int band_rows = 0;
};

/// Splits rows into bands and runs them on oneTBB's threads. A small job runs as one band on the
/// calling thread, and no thread starts before a job needs it.
class BandRunner {
public:
    explicit BandRunner(BandOptions options);
    BandRunner(const BandRunner&) = delete;
    BandRunner& operator=(const BandRunner&) = delete;
    ~BandRunner();

    /// Calls `work` on bands that together cover `rows` once, and returns how many ran. A cell
    /// counts once for each step that it takes.
    int run(Range rows, std::int64_t cells_per_row, const std::function<void(Range)>& work);

    /// The height of every band of such a job but the last.
    [[nodiscard]] int rows_per_band(Range rows, std::int64_t cells_per_row) const;

private:
    BandOptions options_;
    std::unique_ptr<ThreadPool> pool_;
};

} // namespace ember
