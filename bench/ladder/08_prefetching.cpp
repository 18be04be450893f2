// The real `simd` kernel. Its rows form a ring, so it goes through memory forward, and it
// prefetches. See kernels/src/simd/rise.hpp.

#include "rungs.hpp"

namespace ember::ladder {

Rung prefetching_rung() {
    return {.id = "8", .summary = "prefetching", .builds_on = "7", .kernel = kernel_named("simd")};
}

} // namespace ember::ladder
