#pragma once

#include <ember/core/rule.hpp>

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <utility>

namespace ember::bench {

/// Fits in a large last-level cache.
inline constexpr Size cached_grid{3840, 2160};
inline constexpr Size huge_grid{16384, 9216};
inline constexpr std::array both_grids{cached_grid, huge_grid};

/// A hot grid is still lit after this many steps of any rule. The benchmarks of steps then relight
/// it with the clock stopped, so they never time cold cells.
inline constexpr int steps_between_relights = 6;

/// Registers `run(state)` as `name/WxH`, timed by the wall clock so that threads count once.
template <class Run> void add(std::string_view name, Size grid, Run run) {
    benchmark::RegisterBenchmark(fmt::format("{}/{}x{}", name, grid.width, grid.height),
                                 std::move(run))
        ->UseRealTime()
        ->Unit(benchmark::kMillisecond);
}

inline void report_cells(benchmark::State& state, std::int64_t cells) {
    state.counters["cells"] = {static_cast<double>(cells), benchmark::Counter::kIsRate};
}

/// Times `step`, which returns how many cells it computed.
template <class Relight, class StepOnce>
void time_lit_steps(benchmark::State& state, Relight relight, StepOnce step) {
    std::int64_t cells = 0;
    std::int64_t steps = 0;
    for ([[maybe_unused]] auto iteration : state) {
        if (steps++ % steps_between_relights == 0) {
            state.PauseTiming();
            relight();
            state.ResumeTiming();
        }
        cells += step();
    }
    report_cells(state, cells);
}

void add_baselines();
void add_ceiling();
void add_kernels();
void add_frames();

} // namespace ember::bench
