#include <ember/core/arithmetic.hpp>
#include <ember/core/pass.hpp>
#include <ember/kernels/simd.hpp>

#include <algorithm>
#include <mutex>
#include <utility>
#include <vector>

namespace ember {
namespace {

/// A downward band ends by reading the top row of the band underneath, which that band overwrites
/// first. So whichever of the two starts first saves a copy.
class Boundaries {
public:
    /// Starts a step with a row of this width for each band.
    void forget(Size size) {
        if (size.width != copies_.size().width || size.height > std::ssize(states_)) {
            copies_ = Grid(size);
            states_ = std::vector<State>(size.height);
        }
        ++step_;
    }

    /// Returns what `row` held when the step first saved it for this band.
    std::span<Heat> save(int band, std::span<const Heat> row) {
        State& state = states_[band];
        const std::scoped_lock lock(state.mutex);
        if (std::exchange(state.saved_in_step, step_) != step_) {
            std::ranges::copy(row, copies_.row(band).begin());
        }
        return copies_.row(band);
    }

private:
    struct State {
        std::mutex mutex;
        std::int64_t saved_in_step = 0;
    };

    Grid copies_{{1, 1}};
    std::vector<State> states_;
    std::int64_t step_ = 0;
};

class ParallelKernel final : public Kernel {
public:
    ParallelKernel(Isa isa, BandOptions bands) : simd_(make_simd_kernel(isa)), bands_(bands) {}

    /// Lifted bands share nothing.
    int run_pass(const Pass& pass) override {
        const std::int64_t cells_per_row = std::int64_t{pass.width()} * pass.steps();
        return bands_.run(pass.rows(), cells_per_row,
                          [&](Range band) { simd_->run_pass(pass.part(band)); });
    }

    RowsDone run(const Step& step) override {
        const int width = step.grid.size().width;
        const int band_rows = bands_.rows_per_band(step.rows, width);
        if (step.rule.sweep != Sweep::downward || step.rows.count() <= band_rows) {
            return simd_->run(step);
        }

        boundaries_.forget({width, divide_rounding_up(step.rows.count(), band_rows)});
        const int bands = bands_.run(step.rows, width, [&](Range band) {
            const int number = (band.begin - step.rows.begin) / band_rows;
            Step part = step;
            part.rows = band;
            part.underneath = boundaries_.save(number, step.grid.row(band.begin - 1));
            if (band.end < step.rows.end) {
                boundaries_.save(number + 1, step.grid.row(band.end - 1));
            }
            simd_->run(part);
        });
        return {.end = step.rows.end, .bands = bands};
    }

private:
    std::unique_ptr<Kernel> simd_;
    BandRunner bands_;
    Boundaries boundaries_;
};

} // namespace

std::unique_ptr<Kernel> make_parallel_kernel(Isa isa, BandOptions bands) {
    return std::make_unique<ParallelKernel>(isa, bands);
}

} // namespace ember
