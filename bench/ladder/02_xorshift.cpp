#include "row_functions.hpp"
#include "xorshift32.hpp"

#include <algorithm>

namespace ember::ladder {

void xorshift_row(RowJob job) {
    Xorshift32 random(job.key);
    for (int x = 0; x < job.width; ++x) {
        const auto [drift, decay] = random.next();
        const int from = std::clamp(x + drift, 0, job.width - 1);
        job.row[x] = static_cast<Heat>(std::max(job.below[from] - decay, 0));
    }
}

} // namespace ember::ladder
