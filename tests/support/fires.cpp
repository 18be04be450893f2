#include "support/fires.hpp"

#include <ember/kernels/registry.hpp>

#include <numeric>

namespace ember::test {

std::vector<KernelEntry> kernels_for(const Rule& rule) {
    std::vector<KernelEntry> entries(kernels().begin(), kernels().end());
    std::erase_if(entries, [&](const KernelEntry& entry) { return !entry.covers(rule); });
    return entries;
}

void advance(Simulation& fire, int steps) {
    fire.advance(*kernels().front().make({}), steps);
}

Simulation developed_fire(const FireOptions& options) {
    Simulation fire(options);
    advance(fire, options.rule.steps_to_develop);
    return fire;
}

std::string cells_of(const Grid& grid) {
    std::string cells;
    for (int height = grid.size().height - 1; height >= 0; --height) {
        cells.append(grid.row(height).begin(), grid.row(height).end());
    }
    return cells;
}

double mean_heat(const Grid& grid, int height) {
    const std::span<const Heat> row = grid.row(height);
    return std::accumulate(row.begin(), row.end(), 0.0) / grid.size().width;
}

} // namespace ember::test
