#include "simd/row_job.hpp"

#include <ember/core/arithmetic.hpp>
#include <ember/core/dispatch.hpp>
#include <ember/kernels/draws.hpp>
#include <ember/kernels/simd.hpp>

#include <xsimd/memory/xsimd_aligned_allocator.hpp>

#include <algorithm>
#include <vector>

namespace ember {
namespace {

class ScratchRow {
public:
    /// Aligned, and padded so that a block can overhang either end.
    Heat* of_width(int width) {
        bytes_.resize(group_cells + padded_width(width) + group_cells);
        return bytes_.data() + group_cells;
    }

private:
    std::vector<Heat, xsimd::aligned_allocator<Heat, group_cells>> bytes_;
};

thread_local ScratchRow scratch_row;
thread_local ScratchRow seen_row;
thread_local ScratchRow moved_row;

/// A copy of `row` that has moved one cell: to the right if `gust` is positive.
Heat* moved_by_gust(std::span<const Heat> row, int gust, Sides sides) {
    Heat* const moved = moved_row.of_width(static_cast<int>(row.size()));
    std::ranges::copy(row, moved + gust);
    if (gust > 0) {
        moved[0] = sides == Sides::wrap ? row.back() : row.front();
    } else {
        moved[row.size() - 1] = sides == Sides::wrap ? row.front() : row.back();
    }
    return moved;
}

/// Several threads may run it at once, on different rows.
class SimdKernel final : public Kernel {
public:
    explicit SimdKernel(Isa isa) : update_row_(dispatch<simd::UpdateRow>(isa)) {}

    RowsDone run(const Step& step) override {
        simd::RowJob job{};
        job.rule = step.rule.id;
        job.width = step.grid.size().width;
        job.scratch = scratch_row.of_width(job.width);
        job.seen = job.rule == RuleId::psx ? seen_row.of_width(job.width) : nullptr;

        switch (step.rule.sweep) {
        case Sweep::lifted:
            sweep_lifted(step, job);
            break;
        case Sweep::downward:
            sweep_downward(step, job);
            break;
        case Sweep::upward:
            return {.end = sweep_upward(step, job)};
        }
        return {.end = step.rows.end};
    }

private:
    void sweep_lifted(const Step& step, simd::RowJob& job) const {
        for (int height = step.rows.begin; height < step.rows.end; ++height) {
            update(step, job, height, height + 1, step.grid.row(height));
        }
    }

    void sweep_downward(const Step& step, simd::RowJob& job) const {
        for (int height = step.rows.end - 1; height >= step.rows.begin; --height) {
            const bool is_lowest = height == step.rows.begin;
            update(step, job, height, height - 2,
                   is_lowest ? step.underneath : step.grid.row(height - 1));
        }
    }

    int sweep_upward(const Step& step, simd::RowJob& job) const {
        std::span<Heat> below = step.underneath;
        int height = step.rows.begin;
        for (; height < step.rows.end && !step.is_out_of_heat(height, below); ++height) {
            update(step, job, height, height + 1, below);
            below = {job.seen != nullptr ? job.seen : job.row, below.size()};
        }
        return height;
    }

    /// `next_height` is the first row that the sweep has not touched yet.
    [[gnu::always_inline]] void update(const Step& step, simd::RowJob& job, int height,
                                       int next_height, std::span<Heat> below) const {
        next_height = std::clamp(next_height, step.rows.begin, step.rows.end - 1);
        job.row = step.grid.row(height).data();
        job.next_row = step.grid.row(next_height).data();
        job.key = derive_key(step.key, height);

        const int gust = step.wind == 0 ? 0 : gust_from(FastDraws::chance_of(job.key), step.wind);
        job.below = gust == 0 ? below.data() : moved_by_gust(below, gust, step.rule.sides);
        if (step.field != nullptr) {
            job.field = step.field->row(height);
        }
        update_row_(job);
    }

    void (*update_row_)(const simd::RowJob&);
};

} // namespace

std::unique_ptr<Kernel> make_simd_kernel(Isa isa) {
    return std::make_unique<SimdKernel>(isa);
}

} // namespace ember
