#include "correlations.hpp"
#include "profile.hpp"

#include <ember/core/simulation.hpp>

#include <fmt/format.h>

#include <array>
#include <numeric>

namespace ember {
namespace {

// Sixteen groups of cells, so that every lane of the generator goes many rounds.
constexpr int width = 1024;

// At this height `blaze` rises one row a step, like the other rules.
constexpr int blaze_rows = 120;

constexpr int frames = 100;

// A fault that spares the small grid above, such as a buffer of fixed size, shows in these.
constexpr Size wide_grid{40'960, 4};
constexpr Size tall_grid{64, 5000};
constexpr int parts = 4;

/// The mean heat in each part of the longer side, one step after the grid was hot throughout.
void survey_far_cells(Kernel& kernel, const FireOptions& options,
                      std::vector<Statistic>& statistics) {
    Simulation fire(options);
    fire.heat_throughout();
    fire.step(kernel);

    const auto [columns, rows] = options.size;
    const bool is_wide = columns > rows;
    std::array<double, parts> totals{};
    for (int height = 1; height < rows; ++height) {
        for (int part = 0; part < parts; ++part) {
            const auto cells =
                fire.grid().row(height).subspan(part * columns / parts, columns / parts);
            totals.at(is_wide ? part : height * parts / rows) +=
                std::accumulate(cells.begin(), cells.end(), 0);
        }
    }
    const double cells_per_part = static_cast<double>(options.size.area() - columns) / parts;
    for (int part = 0; part < parts; ++part) {
        statistics.push_back({"far cells",
                              fmt::format("{} grid, part {}", is_wide ? "wide" : "tall", part + 1),
                              heat_margin(options.rule), totals.at(part) / cells_per_part});
    }
}

} // namespace

std::vector<Statistic> survey_run(Kernel& kernel, const Rule& rule, std::uint64_t seed) {
    const Size size{width, rule.flame_rows.value_or(blaze_rows)};
    Simulation fire({.rule = rule, .size = size, .seed = seed});
    fire.advance(kernel, rule.steps_to_develop);

    Profile profile(rule, size);
    Correlations of_heat(Correlations::Signal::heat, size);
    Correlations of_grain(Correlations::Signal::grain, size);
    for (int frame = 0; frame < frames; ++frame) {
        fire.step(kernel);
        profile.add(fire.grid());
        of_heat.add(fire.grid());
        of_grain.add(fire.grid());
    }

    std::vector<Statistic> statistics;
    profile.report(statistics);
    of_heat.report(statistics);
    of_grain.report(statistics);
    for (const Size far : {wide_grid, tall_grid}) {
        survey_far_cells(kernel, {.rule = rule, .size = far, .seed = seed}, statistics);
    }
    return statistics;
}

} // namespace ember
