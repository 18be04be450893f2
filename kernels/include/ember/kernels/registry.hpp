#pragma once

#include <ember/core/bands.hpp>
#include <ember/core/isa.hpp>
#include <ember/core/kernel.hpp>

#include <memory>
#include <span>
#include <string_view>

namespace ember {

struct KernelOptions {
    Isa isa = best_isa();
    BandOptions bands;
};

struct KernelEntry {
    std::string_view name;
    std::string_view summary;
    /// Whether it follows `KernelOptions::isa`.
    bool vectorised;
    /// Whether it follows `KernelOptions::bands`.
    bool threaded;
    std::unique_ptr<Kernel> (*make)(const KernelOptions&);
};

/// Every kernel. The first is the default.
[[nodiscard]] std::span<const KernelEntry> kernels();

} // namespace ember
