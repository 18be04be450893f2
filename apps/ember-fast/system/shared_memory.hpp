#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>

namespace ember::app {

/// Puts the bytes into a new POSIX shared-memory object, and returns its name. The reader should
/// remove it. If none does, the fourth call from now will.
[[nodiscard]] std::optional<std::string> share_memory(std::span<const std::byte> bytes);

/// Removes the objects that are left. It can run in a signal handler.
void remove_shared_memory();

} // namespace ember::app
