#pragma once

#include "workload.hpp"

#include <ember/core/rule.hpp>
#include <ember/kernels/registry.hpp>

#include <fmt/format.h>

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace ember::bench {

/// A kernel at work on a rule.
struct Engine {
    Rule rule;
    KernelEntry kernel;
    KernelOptions options;

    /// The most that the kernel can use on this rule.
    [[nodiscard]] int threads() const {
        return kernel.shares_rows_of(rule) ? options.bands.threads : 1;
    }
};

/// One row of the results: what it is, and how to time it.
struct Subject {
    std::string_view kind;
    /// Tells apart the rows of a kind that the rest does not.
    std::string variant{};
    /// If there is one, it is verified before it is timed.
    std::optional<Engine> engine = std::nullopt;
    int threads = 1;
    std::optional<Size> grid = std::nullopt;
    /// Whether `verify` is meant to reject it.
    bool is_wrong = false;
    std::function<std::unique_ptr<Workload>()> make_workload;

    /// Such as `step/rule:rise/kernel:simd/isa:avx2/threads:1/grid:3840x2160`. Saved results are
    /// matched by it, so it is part of their format.
    [[nodiscard]] std::string name() const {
        std::string text(kind);
        if (!variant.empty()) {
            text += fmt::format("/variant:{}", variant);
        }
        if (engine) {
            text += fmt::format("/rule:{}/kernel:{}", engine->rule.name, engine->kernel.name);
        }
        if (engine && engine->kernel.vectorised) {
            text += fmt::format("/isa:{}", name_of(engine->options.isa));
        }
        text += fmt::format("/threads:{}", threads);
        return grid ? text + fmt::format("/grid:{}x{}", grid->width, grid->height) : text;
    }
};

} // namespace ember::bench
