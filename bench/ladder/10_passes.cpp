// The same kernel, asked for several steps at once.
// See core/src/pass.cpp.

#include "rungs.hpp"

#include <ember/core/pass.hpp>

namespace ember::ladder {

Rung passes_rung() {
    return {.id = "10",
            .summary = "several steps a pass",
            .builds_on = hardware_threads() > 1 ? "9" : "8",
            .kernel = kernel_named("parallel"),
            .steps_at_once = most_steps_a_pass};
}

} // namespace ember::ladder
