#pragma once

#include <cstdint>

namespace ember::test {

/// How often this thread has called `operator new`.
[[nodiscard]] std::int64_t allocations_so_far();

} // namespace ember::test
