#pragma once

#include "clock.hpp"
#include "options.hpp"

#include <cstdint>
#include <string>

namespace ember::app {

/// The totals of a run, without its warm-up.
struct Stats {
    Size grid;
    Seconds started{};

    std::int64_t steps = 0;
    std::int64_t cells_computed = 0;
    Seconds stepping{};

    std::int64_t frames_drawn = 0;
    std::int64_t bytes = 0;
    Seconds scaling{};
    Seconds encoding{};
};

/// What `--stats` prints.
[[nodiscard]] std::string summarise(const Options& options, const Stats& stats);

} // namespace ember::app
