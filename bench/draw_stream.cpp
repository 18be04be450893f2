// Writes the fast generator's bytes to standard output without end, for a test of randomness:
// across each row of a grid, then up the rows, then step after step.

#include <ember/core/simulation.hpp>
#include <ember/kernels/draws.hpp>
#include <ember/kernels/xorshift.hpp>

#include <cstdio>
#include <vector>

int main() {
    // A row is 16 rounds of the generator, so both its seeding and its rounds show in the stream.
    constexpr ember::Size grid{1024, 256};
    constexpr std::uint64_t seed = 1;

    ember::FastDraws source;
    std::vector<ember::Draw> draws(grid.width);
    for (std::int64_t step = 1;; ++step) {
        source.begin_step(ember::step_key(seed, step));
        for (int height = 1; height < grid.height; ++height) {
            source.draw_row(height, ember::byte_outcomes, draws);
            if (std::fwrite(draws.data(), draws.size(), 1, stdout) != 1) {
                return 0;
            }
        }
    }
}
