// Verifies the kernel of my_kernel.cpp, and then times it beside every other.

#include <ember/verify/verifier.hpp>

#include <benchmark/benchmark.h>

#include <iostream>
#include <string>

namespace {

using namespace ember;

void time_steps(benchmark::State& state, const KernelEntry& entry) {
    Simulation fire({.rule = rise_rule, .size = {3840, 2160}, .skip_cold_rows = false});
    const auto kernel = entry.make({});
    std::int64_t cells = 0;
    for ([[maybe_unused]] auto iteration : state) {
        state.PauseTiming();
        fire.heat_throughout();
        state.ResumeTiming();
        for (int step = 0; step < 4; ++step) {
            cells += fire.step(*kernel).cells;
        }
    }
    state.counters["cells"] = {static_cast<double>(cells), benchmark::Counter::kIsRate};
}

} // namespace

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    if (!Verifier(rise_rule, {}).check(kernel_named("mine")).passed()) {
        std::cerr << "mine is not the same fire as the reference\n";
        return 1;
    }
    std::cout << "mine is the same fire as the reference\n";

    for (const KernelEntry& entry : kernels()) {
        benchmark::RegisterBenchmark(std::string(entry.name), time_steps, entry)->UseRealTime();
    }
    benchmark::RunSpecifiedBenchmarks();
}
