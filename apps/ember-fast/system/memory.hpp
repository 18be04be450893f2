#pragma once

#include <cstdint>
#include <filesystem>

namespace ember::app {

/// How many more bytes this process can use without swapping or being killed. The system grants
/// far larger allocations, and only fails once their pages are touched.
/// `root` is the folder that holds `proc` and `sys`.
[[nodiscard]] std::int64_t available_memory(const std::filesystem::path& root = "/");

} // namespace ember::app
