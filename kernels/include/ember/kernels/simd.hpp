#pragma once

#include <ember/core/bands.hpp>
#include <ember/core/isa.hpp>
#include <ember/core/kernel.hpp>

#include <memory>

namespace ember {

/// The vector kernel, on the calling thread. Throws `std::invalid_argument` if the CPU lacks `isa`.
[[nodiscard]] std::unique_ptr<Kernel> make_simd_kernel(Isa isa);

/// The vector kernel on bands of rows. It makes the same bytes.
[[nodiscard]] std::unique_ptr<Kernel> make_parallel_kernel(Isa isa, BandOptions bands);

} // namespace ember
