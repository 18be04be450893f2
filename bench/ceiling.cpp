// The memory ceiling: all threads read and write every byte of a grid, and compute next to nothing.

#include "increment.hpp"
#include "suite.hpp"

#include <ember/core/bands.hpp>
#include <ember/core/dispatch.hpp>

namespace ember::bench {
namespace {

void time_ceiling(benchmark::State& state, Size size) {
    Grid grid(size);
    BandRunner bands({});
    const auto increment = dispatch<Increment>(best_isa());
    const auto pass = [&] {
        bands.run({0, size.height}, size.width, [&](Range rows) {
            for (int height = rows.begin; height < rows.end; ++height) {
                increment(grid.row(height).data(), size.width);
            }
        });
    };

    pass(); // The first pass pays for the pages.
    for ([[maybe_unused]] auto iteration : state) {
        pass();
    }
    report_cells(state, state.iterations() * size.area());
}

} // namespace

void add_ceiling() {
    for (const Size grid : both_grids) {
        add("ceiling", grid, [=](benchmark::State& state) { time_ceiling(state, grid); });
    }
}

} // namespace ember::bench
