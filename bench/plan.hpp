#pragma once

#include "settings.hpp"
#include "subject.hpp"

#include <vector>

namespace ember::bench {

/// Fits in a large last-level cache. The baselines run on it.
inline constexpr Size standard_grid{3840, 2160};

/// The rows of one round. Those on one grid are neighbours, so that they meet the same noise.
[[nodiscard]] std::vector<Subject> plan(const Settings& settings);

} // namespace ember::bench
