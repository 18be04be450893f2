#include <ember/core/blaze_field.hpp>
#include <ember/core/pass.hpp>

#include <algorithm>

namespace ember {
namespace {

/// Fills those of the step's rows that have just left the source, and returns the rows that are
/// left to the kernel.
Range bear_rows(const Step& step, int rows_born) {
    const int end = std::clamp(rows_born + 1, step.rows.begin, step.rows.end);
    if (step.field == nullptr) {
        // The source is what was underneath, and the rule has yet to act on it.
        for (int height = step.rows.begin; height < end; ++height) {
            std::ranges::copy(step.underneath, step.grid.row(height).begin());
        }
        return step.rows;
    }
    // A field's rows are born finished.
    for (int height = step.rows.begin; height < end; ++height) {
        step.field->fill_newborn(step.number, height, step.underneath.front(),
                                 step.grid.row(height));
    }
    return {end, step.rows.end};
}

} // namespace

int Kernel::run_pass(const Pass& pass) {
    pass.run_step_by_step(*this);
    return 1;
}

template <class Visitor> void Pass::for_each_stage(Visitor visit) const {
    int rows_to_rise = 0;
    for (const Stage& stage : stages_) {
        rows_to_rise += stage.rows_risen;
    }
    for (const Stage& stage : stages_) {
        rows_to_rise -= stage.rows_risen;
        const Range heights{std::max(rows_.begin - rows_to_rise, stage.step.rows.begin),
                            std::min(rows_.end - rows_to_rise, stage.step.rows.end)};
        if (heights.count() > 0) {
            visit(stage, heights);
        }
    }
}

std::int64_t Pass::cells() const {
    std::int64_t rows = 0;
    for_each_stage([&](const Stage&, Range heights) { rows += heights.count(); });
    return rows * width();
}

void Pass::run_step_by_step(Kernel& kernel) const {
    for_each_stage([&](const Stage& stage, Range heights) {
        Step step = stage.step;
        step.rows = heights;
        step.rows = bear_rows(step, stage.rows_risen);
        kernel.run(step);
    });
}

} // namespace ember
