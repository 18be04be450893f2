#pragma once

#include <ember/core/bands.hpp>
#include <ember/core/isa.hpp>
#include <ember/core/kernel.hpp>

#include <memory>
#include <optional>
#include <span>
#include <string_view>

namespace ember {

struct KernelOptions {
    Isa isa = best_isa();
    BandOptions bands{};
};

struct KernelEntry {
    std::string_view name;
    std::string_view summary;
    /// Empty if it covers every rule.
    std::optional<Rule> only_rule = std::nullopt;
    /// Whether it follows `KernelOptions::isa`.
    bool vectorised = false;
    /// Whether it follows `KernelOptions::bands`.
    bool threaded = false;
    /// Whether it draws what `FastDraws` does, and so can be checked bit for bit.
    bool uses_fast_draws = false;
    std::unique_ptr<Kernel> (*make)(const KernelOptions&);

    [[nodiscard]] constexpr bool covers(const Rule& rule) const {
        return !only_rule || only_rule->id == rule.id;
    }

    /// Whether it can use more than one thread for `rule`.
    [[nodiscard]] constexpr bool shares_rows_of(const Rule& rule) const {
        return threaded && rule.sweep != Sweep::upward;
    }
};

/// An upper bound on the memory that any kernel allocates for a grid.
[[nodiscard]] std::int64_t scratch_bytes(const Rule& rule, Size grid, const KernelOptions& options);

/// Every kernel. The first is the default.
[[nodiscard]] std::span<const KernelEntry> kernels();

/// Throws `std::invalid_argument` if there is none.
[[nodiscard]] KernelEntry kernel_named(std::string_view name);

/// A global of this type adds a kernel to `kernels()`. Throws `std::invalid_argument` unless the
/// name is new, and made of lower-case letters, digits, `-` and `_`.
struct KernelRegistration {
    explicit KernelRegistration(const KernelEntry& entry);
};

} // namespace ember
