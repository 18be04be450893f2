#pragma once

#include "options.hpp"

#include <ember/verify/verifier.hpp>

#include <span>
#include <string>
#include <string_view>

namespace ember::app {

struct Comparison {
    std::string_view rule;
    std::string_view kernel;
    Verification verification;
};

[[nodiscard]] std::int64_t count_failures(std::span<const Comparison> comparisons);

[[nodiscard]] std::string table_introduction(const Options& options);

/// A line for each family of statistics, with the one that is nearest to failing.
[[nodiscard]] std::string table_of(const Comparison& comparison);

[[nodiscard]] std::string table_conclusion(const Options& options,
                                           std::span<const Comparison> comparisons);

/// Every statistic.
[[nodiscard]] std::string json_of(const Options& options, std::span<const Comparison> comparisons);

} // namespace ember::app
