#include <ember/core/arithmetic.hpp>
#include <ember/core/pass.hpp>
#include <ember/kernels/simd.hpp>

#include <algorithm>

namespace ember {
namespace {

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

        // A downward band ends by reading the top row of the band underneath, which that band
        // overwrites first. So those rows are copied beforehand.
        reserve_boundaries({width, divide_rounding_up(step.rows.count(), band_rows)});
        const auto boundary_of = [&](Range band) {
            return boundaries_.row((band.begin - step.rows.begin) / band_rows);
        };
        bands_.run(step.rows, width, [&](Range band) {
            std::ranges::copy(step.grid.row(band.begin - 1), boundary_of(band).begin());
        });

        const int bands = bands_.run(step.rows, width, [&](Range band) {
            Step part = step;
            part.rows = band;
            part.underneath = boundary_of(band);
            simd_->run(part);
        });
        return {.end = step.rows.end, .bands = bands};
    }

private:
    void reserve_boundaries(Size size) {
        const Size reserved = boundaries_.size();
        if (size.width != reserved.width || size.height > reserved.height) {
            boundaries_ = Grid(size);
        }
    }

    std::unique_ptr<Kernel> simd_;
    BandRunner bands_;
    /// For each band, a copy of the row underneath it.
    Grid boundaries_{{1, 1}};
};

} // namespace

std::unique_ptr<Kernel> make_parallel_kernel(Isa isa, BandOptions bands) {
    return std::make_unique<ParallelKernel>(isa, bands);
}

} // namespace ember
