// The real `parallel` kernel: the same row function, on bands of rows.
// See kernels/src/parallel.cpp.

#include "rungs.hpp"

namespace ember::ladder {

Rung row_bands_rung() {
    return {.id = "9",
            .summary = "row bands on oneTBB",
            .builds_on = "8",
            .kernel = kernel_named("parallel"),
            .obstacle = hardware_threads() > 1 ? "" : "this machine has one core"};
}

} // namespace ember::ladder
