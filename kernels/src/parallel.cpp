#include <ember/kernels/simd.hpp>

namespace ember {
namespace {

/// After the lift no row reads another, so bands share nothing.
class ParallelKernel final : public Kernel {
public:
    ParallelKernel(Isa isa, BandOptions bands) : simd_(make_simd_kernel(isa)), bands_(bands) {}

    int run(const Step& step) override {
        return bands_.run(step.rows, step.grid.size().width, [&](RowRange rows) {
            Step band = step;
            band.rows = rows;
            simd_->run(band);
        });
    }

private:
    std::unique_ptr<Kernel> simd_;
    BandRunner bands_;
};

} // namespace

std::unique_ptr<Kernel> make_parallel_kernel(Isa isa, BandOptions bands) {
    return std::make_unique<ParallelKernel>(isa, bands);
}

} // namespace ember
