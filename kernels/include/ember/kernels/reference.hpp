#pragma once

#include <ember/core/kernel.hpp>
#include <ember/kernels/draws.hpp>

#include <memory>

namespace ember {

/// The plain, cell-by-cell kernel that defines the rules. Given `FastDraws`, it makes the same
/// bytes as the fast kernels.
[[nodiscard]] std::unique_ptr<Kernel> make_reference_kernel(std::unique_ptr<DrawSource> draws);

} // namespace ember
