#pragma once

#include "row_job.hpp"

#include <cstddef>
#include <cstdint>

namespace ember::simd {

/// Fetches cells from `job.lookahead` on while a rule goes along its row. A rule that goes along
/// twice fetches half in each pass, or memory would idle through one of them.
template <int Passes> class Prefetcher {
public:
    /// `pass` is counted from 0.
    [[gnu::always_inline]] explicit Prefetcher(const RowJob& job, int pass = 0)
        : share_(reinterpret_cast<std::uintptr_t>(job.row) + job.lookahead +
                 pass * job.width / Passes) {}

    [[gnu::always_inline]] void at(std::size_t x) const {
        // NOLINTNEXTLINE(performance-no-int-to-ptr): unlike a pointer, it may lie outside the grid
        __builtin_prefetch(reinterpret_cast<const void*>(share_ + x / Passes));
    }

private:
    std::uintptr_t share_;
};

} // namespace ember::simd
