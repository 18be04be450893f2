// A vector source: compiled once for each instruction set. See cmake/VectorSource.cmake.

#include "sweep.hpp"

#include "blaze.hpp"
#include "deschamps.hpp"
#include "love.hpp"
#include "psx.hpp"
#include "rise.hpp"

namespace ember::simd {
namespace {

/// Updates the step's rows in the order that the rule needs, and returns the height at which it
/// stopped. Flattened, so that the generator and the rule's constants stay in registers.
template <const Rule& TheRule, void (&UpdateRow)(const RowJob&)>
[[gnu::flatten, gnu::noinline]] int sweep(const Step& step, const RowJob& first_job) {
    // Copies, because every store of a cell might alias the originals.
    RowJob job = first_job;
    const GridView grid = step.grid;
    const auto [begin, end] = step.rows;
    const std::uint64_t step_key = step.key;
    const bool is_calm = step.wind == 0;

    // What an upward sweep hands from each row to the next.
    const Heat* handed_up = first_job.below;
    for (int done = 0; done < end - begin; ++done) {
        const int height = TheRule.sweep == Sweep::downward ? end - 1 - done : begin + done;
        if (TheRule.sweep == Sweep::upward && height >= step.cold_from &&
            is_out_of_heat(step, height, handed_up)) {
            return height;
        }

        job.row = grid.cells(height);
        const Heat* below = handed_up;
        if constexpr (TheRule.sweep == Sweep::lifted) {
            below = job.row;
        } else if constexpr (TheRule.sweep == Sweep::downward) {
            below = height == begin ? first_job.below : grid.cells(height - 1);
        }
        job.key = derive_key(step_key, height);
        job.below = is_calm ? below : moved_by_wind(step, job.key, below);
        if constexpr (TheRule.id == RuleId::blaze) {
            job.field = step.field->row(step.number, height);
        }
        UpdateRow(job);
        handed_up = TheRule.id == RuleId::psx ? job.seen : job.row;
    }
    return end;
}

} // namespace

template <class Arch> int SweepRows<Arch>::run(const Step& step, const RowJob& first_job) {
    switch (step.rule.id) {
    case RuleId::blaze:
        return sweep<blaze_rule, blaze_row<Arch>>(step, first_job);
    case RuleId::rise:
        return sweep<rise_rule, rise_row<Arch>>(step, first_job);
    case RuleId::ember:
        return sweep<ember_rule, rise_row<Arch>>(step, first_job);
    case RuleId::psx:
        return sweep<psx_rule, psx_row<Arch>>(step, first_job);
    case RuleId::deschamps:
        return sweep<deschamps_rule, deschamps_row<Arch>>(step, first_job);
    case RuleId::love:
        return sweep<love_rule, love_row<Arch>>(step, first_job);
    }
    __builtin_unreachable();
}

template struct SweepRows<xsimd::EMBER_ARCH>;

} // namespace ember::simd
