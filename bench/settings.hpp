#pragma once

#include <ember/core/rule.hpp>
#include <ember/kernels/registry.hpp>

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace ember::bench {

struct Settings {
    std::vector<Rule> rules{ember::rules.begin(), ember::rules.end()};
    std::vector<KernelEntry> kernels{ember::kernels().begin(), ember::kernels().end()};
    /// If there are any, they replace the suite's own sizes.
    std::vector<Size> grids;
    int threads = hardware_threads();

    int rounds = 1;
    /// Times each row briefly, and leaves out the ladder and the largest grids.
    bool quick = false;
    bool verify = true;
    /// Empty if the results are not to be saved.
    std::filesystem::path save_as;

    [[nodiscard]] bool is_everything() const {
        return rules.size() == ember::rules.size() && kernels.size() == ember::kernels().size() &&
               grids.empty() && !quick;
    }
};

/// Gives Google Benchmark its flags, after our defaults for them. Throws `UsageError`.
void initialise_library(std::vector<std::string> flags, bool quick);

/// Reads our flags, and gives Google Benchmark its own. Returns nothing if it printed the help.
/// Throws `UsageError`.
[[nodiscard]] std::optional<Settings> read_flags(int argc, char** argv);

} // namespace ember::bench
