#include "simd/sweep.hpp"

#include <ember/core/arithmetic.hpp>
#include <ember/core/dispatch.hpp>
#include <ember/core/pass.hpp>
#include <ember/kernels/draws.hpp>
#include <ember/kernels/simd.hpp>

#include <xsimd/memory/xsimd_aligned_allocator.hpp>

#include <algorithm>
#include <vector>

namespace ember {
namespace {

// Half of a small second-level cache. The rest is for the field.
constexpr int cells_per_tile = 128 * 1024;

/// A core computes about this many cells while memory answers.
constexpr int cells_in_flight = 4096;

std::ptrdiff_t lookahead_for(const Rule& rule, int width) {
    // These go along a row once, and on to the next in memory. The others need a whole row at once.
    if (rule.id == RuleId::rise || rule.id == RuleId::ember) {
        return cells_in_flight;
    }
    const std::ptrdiff_t stride = padded_width(width);
    const int rows = divide_rounding_up(cells_in_flight, width);
    // A downward sweep has read the row underneath already.
    return rule.sweep == Sweep::downward ? -(rows + 1) * stride : rows * stride;
}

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

/// Several threads may run it at once, on different rows.
class SimdKernel final : public Kernel {
public:
    explicit SimdKernel(Isa isa) : sweep_rows_(dispatch<simd::SweepRows>(isa)) {}

    RowsDone run(const Step& step) override {
        simd::RowJob job{};
        job.width = step.grid.size().width;
        job.below = step.underneath.data();
        job.lookahead = lookahead_for(step.rule, job.width);
        job.scratch = scratch_row.of_width(job.width);
        job.seen = step.rule.id == RuleId::psx ? seen_row.of_width(job.width) : nullptr;
        return {.end = sweep_rows_(step, job)};
    }

    /// Takes one tile of rows through all the steps before it starts on the next.
    int run_pass(const Pass& pass) override {
        const Range rows = pass.rows();
        const int tile_rows =
            pass.steps() == 1 ? rows.count() : divide_rounding_up(cells_per_tile, pass.width());
        for (int begin = rows.begin; begin < rows.end; begin += tile_rows) {
            pass.part({begin, std::min(begin + tile_rows, rows.end)}).run_step_by_step(*this);
        }
        return 1;
    }

private:
    int (*sweep_rows_)(const Step&, const simd::RowJob&);
};

} // namespace

const Heat* simd::moved_by_wind(const Step& step, std::uint64_t row_key, const Heat* below) {
    const int gust = gust_from(FastDraws::chance_of(row_key), step.wind);
    if (gust == 0) {
        return below;
    }
    const int width = step.grid.size().width;
    const bool wraps = step.rule.sides == Sides::wrap;
    Heat* const moved = moved_row.of_width(width);
    std::copy_n(below, width, moved + gust);
    if (gust > 0) {
        moved[0] = below[wraps ? width - 1 : 0];
    } else {
        moved[width - 1] = below[wraps ? 0 : width - 1];
    }
    return moved;
}

bool simd::is_out_of_heat(const Step& step, int height, const Heat* below) {
    return step.is_out_of_heat(height, {below, step.underneath.size()});
}

std::unique_ptr<Kernel> make_simd_kernel(Isa isa) {
    return std::make_unique<SimdKernel>(isa);
}

} // namespace ember
