#pragma once

#include "controls/clock.hpp"
#include "controls/settings.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace ember::app {

struct StepTotals {
    std::int64_t count = 0;
    std::int64_t cells = 0;
    Seconds time{};
};

struct DrawTotals {
    std::int64_t count = 0;
    std::int64_t bytes = 0;
    Seconds scaling{};
    Seconds encoding{};
};

/// The totals of a stretch of a run, without its warm-up and its pauses.
struct Stats {
    Seconds elapsed{};
    StepTotals steps{};
    DrawTotals draws{};

    [[nodiscard]] Stats since(const Stats& earlier) const;
};

/// What `--stats` prints.
[[nodiscard]] std::string summarise(const FireSettings& settings, Size grid, const Stats& stats);

/// The same in a few words each, for a status line.
[[nodiscard]] std::vector<std::string> status_fields(const FireSettings& settings, Size grid,
                                                     const Stats& stats);

} // namespace ember::app
