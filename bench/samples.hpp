#pragma once

#include "results.hpp"

#include <map>
#include <string>
#include <vector>

namespace ember::bench {

/// A row's runs.
struct Samples {
    std::vector<double> milliseconds;
    std::vector<double> cells_per_second;
    /// Its verdict, or why it was skipped.
    std::string note;
};

[[nodiscard]] std::map<std::string, Samples> samples_by_name(const std::vector<Run>& runs);

/// 0 if there are no values.
[[nodiscard]] double median(std::vector<double> values);

/// About three digits, and nothing for 0.
[[nodiscard]] std::string figure(double value);

/// Says on stderr what failed or was cut short, and returns the exit status: 128 plus a signal that
/// stopped the timing, 1 if a run failed, and otherwise 0.
[[nodiscard]] int conclude(const std::vector<Run>& runs);

} // namespace ember::bench
