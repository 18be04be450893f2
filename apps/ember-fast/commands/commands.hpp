#pragma once

#include "options.hpp"

#include <string>

namespace ember::app {

/// Burns live in the terminal on standard output.
void burn_in_terminal(const Options& options);

/// Writes frames, unpaced, to the file or pipe on standard output.
void burn_to_stream(const Options& options);

/// Writes `options.output`.
void record(const Options& options);

/// Times the terminal on standard output, and prints a table.
void term_bench(const Options& options);

/// Compares kernels with the reference, and prints the result. Returns whether all of them passed.
[[nodiscard]] bool verify(const Options& options);

/// The rules, kernels, palettes and instruction sets, as text or as JSON.
[[nodiscard]] std::string list(const Options& options);

} // namespace ember::app
