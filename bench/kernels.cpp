// Whole steps of each kernel on each rule, with every cell lit and nothing skipped.

#include "suite.hpp"

#include <ember/core/simulation.hpp>
#include <ember/kernels/registry.hpp>

#include <algorithm>

namespace ember::bench {
namespace {

void add_kernel(const Rule& rule, const KernelEntry& entry, Isa isa, Size size) {
    std::string name = fmt::format("step/{}/{}", rule.name, entry.name);
    if (entry.vectorised) {
        name += fmt::format("/{}", name_of(isa));
    }
    add(name, size, [=](benchmark::State& state) {
        const auto kernel = entry.make({.isa = isa, .bands = {}});
        Simulation fire({.rule = rule, .size = size, .seed = 1, .skip_cold_rows = false});
        if (entry.threaded && !entry.shares_rows_of(rule)) {
            state.SetLabel("bottom-up, so on one thread");
        }
        fire.step(*kernel); // The first step starts the threads and draws the whole field.

        const auto relight = [&] {
            for (int height = 0; height < size.height; ++height) {
                std::ranges::fill(fire.edit_grid().row(height), rule.top_level);
            }
        };
        time_lit_steps(state, relight, [&] { return fire.step(*kernel).cells; });
    });
}

} // namespace

void add_kernels() {
    for (const Rule& rule : rules) {
        for (const KernelEntry& entry : kernels()) {
            if (!entry.vectorised) {
                add_kernel(rule, entry, best_isa(), cached_grid);
                continue;
            }
            for (const Isa isa : available_isas()) {
                add_kernel(rule, entry, isa, cached_grid);
            }
            add_kernel(rule, entry, best_isa(), huge_grid);
        }
    }
}

} // namespace ember::bench
