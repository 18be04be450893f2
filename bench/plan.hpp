#pragma once

#include "ladder/rungs.hpp"
#include "settings.hpp"
#include "subject.hpp"

#include <vector>

namespace ember::bench {

/// Fits in a large last-level cache. The baselines run on it.
inline constexpr Size standard_grid{3840, 2160};

/// Far larger than any cache.
inline constexpr Size huge_grid{16384, 16384};

/// A rung on the standard grid. If it is vectorised, then on the huge one too.
[[nodiscard]] std::vector<Subject> plan_rung(const ladder::Rung& rung,
                                             const KernelOptions& options);

[[nodiscard]] Subject plan_ceiling(Size grid, int threads);

/// Each row once. Those on one grid and as many threads are neighbours, so that they meet the same
/// noise.
[[nodiscard]] std::vector<Subject> in_running_order(std::vector<Subject> subjects);

/// The rows of one round.
[[nodiscard]] std::vector<Subject> plan(const Settings& settings);

} // namespace ember::bench
