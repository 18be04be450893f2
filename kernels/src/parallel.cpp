#include <ember/core/arithmetic.hpp>
#include <ember/kernels/simd.hpp>

#include <algorithm>

namespace ember {
namespace {

class ParallelKernel final : public Kernel {
public:
    ParallelKernel(Isa isa, BandOptions bands) : simd_(make_simd_kernel(isa)), bands_(bands) {}

    RowsDone run(const Step& step) override {
        const int width = step.grid.size().width;
        const int band_rows = bands_.rows_per_band(step.rows, width);
        if (step.rule.sweep == Sweep::upward || step.rows.count() <= band_rows) {
            return simd_->run(step);
        }
        const auto boundary_of = [&](Range band) {
            return boundaries_.row((band.begin - step.rows.begin) / band_rows);
        };

        // A downward band ends by reading the top row of the band underneath, which that band
        // overwrites first. Lifted bands share nothing.
        const bool needs_boundaries = step.rule.sweep == Sweep::downward;
        if (needs_boundaries) {
            reserve_boundaries({width, divide_rounding_up(step.rows.count(), band_rows)});
            bands_.run(step.rows, width, [&](Range band) {
                std::ranges::copy(step.grid.row(band.begin - 1), boundary_of(band).begin());
            });
        }

        const int bands = bands_.run(step.rows, width, [&](Range band) {
            Step part = step;
            part.rows = band;
            part.underneath = needs_boundaries ? boundary_of(band) : step.underneath;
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
