// One line for each kernel that registers itself. docs/extending.md shows how.
#include "extra/example.hpp"

#include <ember/core/arithmetic.hpp>
#include <ember/kernels/reference.hpp>
#include <ember/kernels/registry.hpp>
#include <ember/kernels/simd.hpp>

#include <algorithm>
#include <array>
#include <stdexcept>
#include <string>
#include <vector>

namespace ember {
namespace {

constexpr std::array built_in{
// Without threads it would only repeat `simd`.
#ifndef __wasm__
    KernelEntry{
        .name = "parallel",
        .summary = "the simd kernel on bands of rows, with oneTBB",
        .vectorised = true,
        .threaded = true,
        .uses_fast_draws = true,
        .make =
            [](const KernelOptions& with) { return make_parallel_kernel(with.isa, with.bands); },
    },
#endif
    KernelEntry{
        .name = "simd",
        .summary = "xsimd with a vectorised xorshift generator, on one thread",
        .vectorised = true,
        .threaded = false,
        .uses_fast_draws = true,
        .make = [](const KernelOptions& with) { return make_simd_kernel(with.isa); },
    },
    KernelEntry{
        .name = "reference",
        .summary = "one cell at a time, with the standard library's generator",
        .vectorised = false,
        .threaded = false,
        .uses_fast_draws = false,
        .make =
            [](const KernelOptions&) {
                return make_reference_kernel(std::make_unique<StandardDraws>());
            },
    },
};

std::vector<KernelEntry>& registry() {
    static std::vector<KernelEntry> entries(built_in.begin(), built_in.end());
    return entries;
}

} // namespace

KernelRegistration::KernelRegistration(const KernelEntry& entry) {
    // Flags are read in lower case, and a benchmark's name has its parts between slashes.
    constexpr std::string_view allowed = "abcdefghijklmnopqrstuvwxyz0123456789-_";
    if (entry.name.empty() || entry.name.find_first_not_of(allowed) != std::string_view::npos ||
        std::ranges::count(registry(), entry.name, &KernelEntry::name) > 0) {
        throw std::invalid_argument("the kernel name '" + std::string(entry.name) +
                                    "' must be new, and made of a-z, 0-9, - and _");
    }
    registry().push_back(entry);
}

std::int64_t scratch_bytes(const Rule& rule, Size grid, const KernelOptions& options) {
    const int band_rows = BandRunner(options.bands).rows_per_band({0, grid.height}, grid.width);
    const int bands = rule.sweep == Sweep::upward ? 1 : divide_rounding_up(grid.height, band_rows);
    const int threads = std::min(bands, options.bands.threads);

    // A thread works in one row. With wind it needs a second, and `psx` a third.
    int rows = rule.id == RuleId::blaze ? threads : 2 * threads + 1;
    if (rule.sweep == Sweep::downward) {
        rows += bands;
    }
    return std::int64_t{padded_width(grid.width)} * rows;
}

KernelEntry kernel_named(std::string_view name) {
    const auto found = std::ranges::find(registry(), name, &KernelEntry::name);
    if (found == registry().end()) {
        throw std::invalid_argument("there is no kernel named '" + std::string(name) + "'");
    }
    return *found;
}

std::span<const KernelEntry> kernels() {
    return registry();
}

} // namespace ember
