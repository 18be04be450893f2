#include "support/fires.hpp"

#include <ember/kernels/registry.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

namespace ember::test {

void light_randomly(Simulation& fire, std::uint64_t seed) {
    std::mt19937_64 engine(seed);
    Grid& grid = fire.edit_grid();
    for (int height = 1; height < grid.size().height; ++height) {
        for (Heat& cell : grid.row(height)) {
            cell = static_cast<Heat>(engine() % fire.rule().levels());
        }
    }
}

void advance(Simulation& fire, int steps) {
    const auto kernel = kernels().front().make({});
    for (int step = 0; step < steps; ++step) {
        fire.step(*kernel);
    }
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

std::string first_difference(const Grid& left, const Grid& right) {
    for (int height = 0; height < left.size().height; ++height) {
        const std::span<const Heat> row = left.row(height);
        const auto [ours, theirs] = std::ranges::mismatch(row, right.row(height));
        if (ours != row.end()) {
            return fmt::format("height {}, column {}: {} and {}", height, ours - row.begin(), *ours,
                               *theirs);
        }
    }
    return "";
}

double mean_heat(const Grid& grid, int height) {
    const std::span<const Heat> row = grid.row(height);
    return std::accumulate(row.begin(), row.end(), 0.0) / grid.size().width;
}

} // namespace ember::test
