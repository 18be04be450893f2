#include <ember/core/arithmetic.hpp>
#include <ember/kernels/reference.hpp>
#include <ember/verify/exact.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <random>
#include <vector>

namespace ember {
namespace {

// Three whole groups and a part, so that a side falls in every lane of every vector.
constexpr int widest_grid = 200;
constexpr std::array band_heights{1, 2, 7};
constexpr std::array winds{0.0, 0.6, -0.6};

// Even with three threads, tall enough for several bands each.
constexpr int threads = 3;
constexpr int lowest_grid = 44;

// Here `blaze` has its widest blocks and rises 17 rows a step.
constexpr Size large_grid{1100, 2100};

/// Four single steps. Some grids, and the large one, then take a full pass and a short one.
std::vector<int> strides_for(const FireOptions& options) {
    if (options.rule.sweep == Sweep::lifted && options.size.width % 11 == 0) {
        return {1, 1, 1, 1, most_steps_a_pass + 2};
    }
    return {1, 1, 1, 1};
}

/// Over the trials, every width meets every wind.
std::vector<FireOptions> fires_of_trial(const Rule& rule, std::uint64_t seed, std::size_t trial) {
    std::vector<FireOptions> fires;
    for (int width = 1; width <= widest_grid; ++width) {
        fires.push_back({.rule = rule,
                         .size = {width, lowest_grid + width % 7},
                         .seed = derive_key(derive_key(seed, trial), width),
                         .fuel = width % 5 == 0 ? 0.5 : 1,
                         .wind = winds.at((width + trial) % winds.size())});
    }
    if (trial + 1 == band_heights.size()) {
        fires.push_back({.rule = rule, .size = large_grid, .seed = seed, .wind = winds.back()});
    }
    return fires;
}

} // namespace

void light_randomly(Simulation& fire, std::uint64_t seed) {
    std::mt19937_64 engine(seed);
    std::uniform_int_distribution<int> level(0, fire.rule().top_level);
    Grid& grid = fire.edit_grid();
    for (int height = 1; height < grid.size().height; ++height) {
        std::ranges::generate(grid.row(height), [&] { return static_cast<Heat>(level(engine)); });
    }
}

std::string first_difference(const Grid& left, const Grid& right) {
    for (int height = 0; height < left.size().height; ++height) {
        const std::span<const Heat> row = left.row(height);
        const auto [ours, theirs] = std::ranges::mismatch(row, right.row(height));
        if (ours != row.end()) {
            return fmt::format("height {}, column {} is {}, not {}", height, ours - row.begin(),
                               *ours, *theirs);
        }
    }
    return "";
}

ExactCheck compare_with_reference(Kernel& kernel, const FireOptions& options,
                                  const std::vector<int>& strides) {
    const auto reference = make_reference_kernel(std::make_unique<FastDraws>());
    Simulation expected(options);
    Simulation actual(options);
    light_randomly(expected, options.seed);
    light_randomly(actual, options.seed);

    ExactCheck check;
    for (const int steps : strides) {
        for (int step = 0; step < steps; ++step) {
            expected.step(*reference);
        }
        check.most_bands = std::max(check.most_bands, actual.advance(kernel, steps).bands);
        check.cells += options.size.area();
        if (const std::string cell = first_difference(actual.grid(), expected.grid());
            !cell.empty()) {
            check.difference =
                fmt::format("{}x{}, wind {}, step {}: {}", options.size.width, options.size.height,
                            options.wind, actual.steps_taken(), cell);
            break;
        }
    }
    return check;
}

ExactCheck check_exactly(const KernelEntry& entry, const Rule& rule, std::uint64_t seed) {
    ExactCheck all;
    for (const Isa isa : available_isas()) {
        for (std::size_t trial = 0; trial < band_heights.size(); ++trial) {
            const int band_rows = band_heights.at(trial);
            const auto kernel =
                entry.make({.isa = isa, .bands = {.threads = threads, .band_rows = band_rows}});
            for (const FireOptions& options : fires_of_trial(rule, seed, trial)) {
                const ExactCheck one =
                    compare_with_reference(*kernel, options, strides_for(options));
                all.cells += one.cells;
                all.most_bands = std::max(all.most_bands, one.most_bands);
                if (!one.difference.empty()) {
                    all.difference =
                        fmt::format("{}, bands of {}, {}", name_of(isa), band_rows, one.difference);
                    return all;
                }
            }
        }
    }
    return all;
}

} // namespace ember
