#pragma once

#include <ember/core/rule.hpp>
#include <ember/kernels/registry.hpp>

#include <filesystem>
#include <optional>
#include <vector>

namespace ember::bench {

struct Settings {
    std::vector<Rule> rules{ember::rules.begin(), ember::rules.end()};
    std::vector<KernelEntry> kernels{ember::kernels().begin(), ember::kernels().end()};
    /// If there are any, they replace the suite's own sizes.
    std::vector<Size> grids;
    int threads = hardware_threads();

    int rounds = 1;
    /// Times each row briefly, and leaves out the largest grids.
    bool quick = false;
    bool verify = true;
    /// Empty if the results are not to be saved.
    std::filesystem::path save_as;
};

/// Reads our flags, and gives Google Benchmark its own. Returns nothing if it printed the help.
/// Throws `UsageError`.
[[nodiscard]] std::optional<Settings> read_flags(int argc, char** argv);

} // namespace ember::bench
