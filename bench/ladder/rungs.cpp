#include "rungs.hpp"

#include <ember/core/dispatch.hpp>

#include <array>
#include <utility>

namespace ember::ladder {
namespace {

/// Lets `verify` drive a fire: each step copies the grid into it, and the result back.
class FireAsKernel final : public Kernel {
public:
    FireAsKernel(MakeFire make_fire, Isa isa) : make_fire_(make_fire), isa_(isa) {}

    RowsDone run(const Step& step) override {
        if (std::exchange(size_, step.grid.size()) != step.grid.size()) {
            fire_ = make_fire_(size_, isa_);
        }
        // The grid has been lifted, so each row holds the one that was underneath.
        for (int height = step.rows.begin; height < step.rows.end; ++height) {
            fire_->write_row(height - 1, step.grid.row(height));
        }
        fire_->step(step.key);
        for (int height = step.rows.begin; height < step.rows.end; ++height) {
            fire_->read_row(height, step.grid.row(height));
        }
        return {.end = step.rows.end};
    }

private:
    MakeFire make_fire_;
    Isa isa_;
    Size size_;
    std::unique_ptr<Fire> fire_;
};

template <RowFunction UpdateRow> std::unique_ptr<Fire> scalar(Size size, Isa /*isa*/) {
    return make_two_grids(size, UpdateRow);
}

template <template <class> class UpdateRow> std::unique_ptr<Fire> two_grids(Size size, Isa isa) {
    return make_two_grids(size, dispatch<UpdateRow>(isa));
}

template <template <class> class UpdateRow> std::unique_ptr<Fire> in_place(Size size, Isa isa) {
    return make_in_place(size, dispatch<UpdateRow>(isa));
}

std::unique_ptr<Fire> streaming(Size size, Isa isa) {
    return make_two_grids_on_huge_pages(size, dispatch<StreamingRow>(isa));
}

enum class Code : std::uint8_t { scalar, vector };

template <MakeFire Make>
Rung rung(std::string_view id, std::string_view name, std::string_view summary,
          std::string_view builds_on, Code code = Code::vector) {
    const auto make_kernel = [](const KernelOptions& options) -> std::unique_ptr<Kernel> {
        return std::make_unique<FireAsKernel>(Make, options.isa);
    };
    const KernelEntry kernel{.name = name,
                             .summary = summary,
                             .only_rule = rise_rule,
                             .vectorised = code == Code::vector,
                             .make = make_kernel};
    return {
        .id = id, .summary = summary, .builds_on = builds_on, .kernel = kernel, .make_fire = Make};
}

Rung noise_table() {
    Rung idea = rung<in_place<NoiseTableRow>>("c", "noise-table", "a table of noise", "7");
    idea.is_wrong = true;
    return idea;
}

} // namespace

std::span<const Rung> rungs() {
    static const std::array all{
        rung<scalar<original_row>>("1", "original", "two rand() calls a cell", "", Code::scalar),
        rung<scalar<xorshift_row>>("2", "xorshift", "a cheap generator", "1", Code::scalar),
        rung<scalar<unclamped_row>>("3", "no-clamps", "no clamps", "2", Code::scalar),
        rung<two_grids<AutoVectorisedRow>>("4", "auto-vectorised", "the auto-vectoriser", "3"),
        rung<two_grids<XsimdRow>>("5", "xsimd", "xsimd and a vector xorshift", "4"),
        rung<two_grids<FewerBitsRow>>("6", "fewer-bits", "four random bits a cell", "5"),
        rung<in_place<FewerBitsRow>>("7", "in-place", "in place, on huge pages", "6"),
        prefetching_rung(),
        row_bands_rung(),
        passes_rung(),
        rung<streaming>("a", "streaming", "non-temporal stores", "7"),
        rung<make_bit_planes>("b", "bit-planes", "bit planes", "7"),
        noise_table(),
    };
    return all;
}

} // namespace ember::ladder
