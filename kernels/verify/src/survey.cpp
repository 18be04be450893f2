#include "correlations.hpp"
#include "profile.hpp"

#include <ember/core/simulation.hpp>

namespace ember {
namespace {

// Sixteen groups of cells, so that every lane of the generator goes many rounds.
constexpr int width = 1024;

// At this height `blaze` rises one row a step, like the other rules.
constexpr int blaze_rows = 120;

constexpr int frames = 100;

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
    return statistics;
}

} // namespace ember
