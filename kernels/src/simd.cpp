#include "simd/row_job.hpp"

#include <ember/core/arithmetic.hpp>
#include <ember/core/dispatch.hpp>
#include <ember/kernels/simd.hpp>

#include <xsimd/memory/xsimd_aligned_allocator.hpp>

#include <algorithm>
#include <vector>

namespace ember {
namespace {

/// This thread's scratch row, with room for a block to overhang either end.
Heat* scratch_row(int width) {
    thread_local std::vector<Heat, xsimd::aligned_allocator<Heat, group_cells>> scratch;
    scratch.resize(group_cells + padded_width(width) + group_cells);
    return scratch.data() + group_cells;
}

/// Several threads may run it at once, on different rows.
class SimdKernel final : public Kernel {
public:
    explicit SimdKernel(Isa isa) : update_row_(dispatch<simd::UpdateRow>(isa)) {}

    int run(const Step& step) override {
        simd::RowJob job{};
        job.rule = step.rule.id;
        job.width = step.grid.size().width;
        job.scratch = scratch_row(job.width);

        for (int height = step.rows.begin; height < step.rows.end; ++height) {
            job.row = step.grid.row(height).data();
            job.next_row = step.grid.row(std::min(height + 1, step.rows.end - 1)).data();
            job.key = derive_key(step.key, height);
            if (step.field != nullptr) {
                job.field = step.field->row(height);
            }
            update_row_(job);
        }
        return 1;
    }

private:
    void (*update_row_)(const simd::RowJob&);
};

} // namespace

std::unique_ptr<Kernel> make_simd_kernel(Isa isa) {
    return std::make_unique<SimdKernel>(isa);
}

} // namespace ember
