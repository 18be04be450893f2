#pragma once

#include "results.hpp"
#include "subject.hpp"

#include <string>
#include <vector>

namespace ember::bench {

/// A line for each subject that ran, with the medians of its runs.
[[nodiscard]] std::string table_of(std::vector<Subject> subjects, const std::vector<Run>& runs);

} // namespace ember::bench
