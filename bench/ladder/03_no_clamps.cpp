#include "row_functions.hpp"
#include "xorshift32.hpp"

#include <algorithm>

namespace ember::ladder {

void unclamped_row(RowJob job) {
    repeat_sides(job.below, job.width);
    Xorshift32 random(job.key);
    for (int x = 0; x < job.width; ++x) {
        const auto [drift, decay] = random.next();
        job.row[x] = static_cast<Heat>(std::max(job.below[x + drift] - decay, 0));
    }
}

} // namespace ember::ladder
