#pragma once

#include "subject.hpp"

#include <vector>

namespace ember::bench {

/// `ember-fast` on a pseudo-terminal, and the DOOM-fire-zig that `EMBER_PEER` names, if any.
[[nodiscard]] std::vector<Subject> plan_whole_processes();

} // namespace ember::bench
