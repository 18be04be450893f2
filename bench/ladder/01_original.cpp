#include "row_functions.hpp"

#include <algorithm>
#include <cstdlib>

namespace ember::ladder {

// NOLINTBEGIN(misc-predictable-rand): rand() is what is being measured
void original_row(RowJob job) {
    for (int x = 0; x < job.width; ++x) {
        const int drift = std::rand() % 3 - 1;
        const int decay = std::rand() % 3;
        const int from = std::clamp(x + drift, 0, job.width - 1);
        job.row[x] = static_cast<Heat>(std::max(job.below[from] - decay, 0));
    }
}
// NOLINTEND(misc-predictable-rand)

} // namespace ember::ladder
