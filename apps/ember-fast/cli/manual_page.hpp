#pragma once

#include <CLI/CLI.hpp>

#include <string>

namespace ember::app {

/// In roff, from the flags and commands themselves, so that it cannot drift from them.
[[nodiscard]] std::string manual_page(const CLI::App& program);

} // namespace ember::app
