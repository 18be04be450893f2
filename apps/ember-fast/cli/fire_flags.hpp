#pragma once

// The flags of ember-fast's commands. Each stores its value in the options when it is parsed.

#include "cli/flags.hpp"
#include "options.hpp"

namespace ember::app {

FlagGroup add_kernel_flags(CLI::App& command, Options& options, Text which_by_default);
void add_burn_flags(CLI::App& command, Options& options);
/// Those that ember-window shares. It adds its own to the group.
FlagGroup add_window_flags(CLI::App& command, Options& options);
void add_record_flags(CLI::App& command, Options& options);
void add_term_bench_flags(CLI::App& command, Options& options);

} // namespace ember::app
