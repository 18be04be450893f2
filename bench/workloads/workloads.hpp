#pragma once

#include "ladder/rungs.hpp"
#include "subject.hpp"

#include <ember/core/simulation.hpp>

#include <memory>

namespace ember::bench {

/// The terminal that frames are made for.
inline constexpr Size terminal{200, 50};

/// Steps of one of the ladder's fires, hot throughout.
[[nodiscard]] std::unique_ptr<Workload> make_rung_steps(const ladder::Rung& rung,
                                                        const KernelOptions& options, Size grid);

/// A chain of operations that take one cycle each, and so the clock rate.
[[nodiscard]] std::unique_ptr<Workload> make_clock_probe();

/// Simple vector operations that do not wait for each other, and so the most that a core can do.
[[nodiscard]] std::unique_ptr<Workload> make_vector_probe(Isa isa);

/// Ones that do, and so their latency.
[[nodiscard]] std::unique_ptr<Workload> make_vector_chain_probe(Isa isa);

/// Threads read and write as many bytes as a grid has cells, and compute next to nothing.
[[nodiscard]] std::unique_ptr<Workload> make_ceiling(Size grid, int threads);

/// Single steps of a grid that is hot throughout, with nothing skipped.
[[nodiscard]] std::unique_ptr<Workload> make_lit_steps(const Engine& engine, Size grid);

/// The same, with as many steps at once as a pass over memory takes.
[[nodiscard]] std::unique_ptr<Workload> make_lit_passes(const Engine& engine, Size grid);

/// Steps of a developed fire, with its cold rows skipped as `ember-fast` does.
[[nodiscard]] std::unique_ptr<Workload> make_skipping_steps(const Engine& engine, Size grid);

/// Whole frames of a developed fire, with nothing skipped.
[[nodiscard]] std::unique_ptr<Workload> make_frames(const Engine& engine, Size grid);

/// The whole `ember-fast` process, from its start to the end of its first frame.
[[nodiscard]] std::unique_ptr<Workload> make_start();

/// A large one is developed small and then enlarged, which takes a fraction of the time.
[[nodiscard]] Simulation developed_fire(const Engine& engine, Size grid, bool skip_cold_rows);

} // namespace ember::bench
