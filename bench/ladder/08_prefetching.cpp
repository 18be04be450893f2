// The real `simd` kernel. It prefetches, and writes each row over the very cells that it read.
// See kernels/src/simd/rise.hpp.

#include "rungs.hpp"

namespace ember::ladder {

Rung prefetching_rung() {
    return {.id = "8", .summary = "prefetching", .builds_on = "7", .kernel = kernel_named("simd")};
}

} // namespace ember::ladder
