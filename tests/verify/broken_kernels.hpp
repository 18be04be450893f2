#pragma once

#include <ember/kernels/registry.hpp>

#include <span>

namespace ember::test {

/// A kernel with one mistake that is easy to make.
struct BrokenKernel {
    Rule rule;
    KernelEntry entry;
};

/// Mistakes in every cell, which the statistics must catch.
[[nodiscard]] std::span<const BrokenKernel> kernels_broken_throughout();

/// Mistakes in a few rows or columns, which the bit-for-bit check must catch.
[[nodiscard]] std::span<const BrokenKernel> kernels_broken_at_edges();

} // namespace ember::test
