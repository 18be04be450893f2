#include <ember/kernels/reference.hpp>
#include <ember/kernels/registry.hpp>
#include <ember/kernels/simd.hpp>

#include <array>

namespace ember {
namespace {

constexpr std::array registry{
    KernelEntry{
        .name = "parallel",
        .summary = "the simd kernel on bands of rows, with oneTBB",
        .vectorised = true,
        .threaded = true,
        .make =
            [](const KernelOptions& with) { return make_parallel_kernel(with.isa, with.bands); },
    },
    KernelEntry{
        .name = "simd",
        .summary = "xsimd with a vectorised xorshift generator, on one thread",
        .vectorised = true,
        .threaded = false,
        .make = [](const KernelOptions& with) { return make_simd_kernel(with.isa); },
    },
    KernelEntry{
        .name = "reference",
        .summary = "one cell at a time, with the standard library's generator",
        .vectorised = false,
        .threaded = false,
        .make =
            [](const KernelOptions&) {
                return make_reference_kernel(std::make_unique<StandardDraws>());
            },
    },
};

} // namespace

std::span<const KernelEntry> kernels() {
    return registry;
}

} // namespace ember
