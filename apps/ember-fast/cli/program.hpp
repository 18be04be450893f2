#pragma once

// How every program that lights a fire reads its command line.

#include "options.hpp"

#include <CLI/CLI.hpp>

#include <optional>
#include <string>
#include <vector>

namespace ember::app {

/// Call it before adding flags.
void prepare_program(CLI::App& program, Options& options);

/// Returns the help, the version or the manual page, if the arguments ask for one. They exclude the
/// program's name. Throws `UsageError`.
[[nodiscard]] std::optional<std::string> parse_program(CLI::App& program, Options& options,
                                                       std::vector<std::string> arguments);

} // namespace ember::app
