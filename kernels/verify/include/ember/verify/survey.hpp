#pragma once

#include <ember/core/kernel.hpp>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace ember {

/// One figure that describes a run of a fire.
struct Statistic {
    std::string_view family;
    std::string name;
    /// Two kernels are equivalent in this figure if its expected values differ by less than this.
    double margin;
    double value;
};

/// Develops a fire from `seed` and measures it. Every run of a rule gives the same list of figures.
[[nodiscard]] std::vector<Statistic> survey_run(Kernel& kernel, const Rule& rule,
                                                std::uint64_t seed);

} // namespace ember
