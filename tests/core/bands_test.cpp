#include "support/cases.hpp"

#include <ember/core/bands.hpp>

#include <catch2/catch_test_macros.hpp>

#include <atomic>
#include <latch>
#include <thread>
#include <vector>

namespace ember::test {

TEST_CASE("bands cover every row once", "[bands]") {
    Cases cases;
    for (int trial = 0; trial < 100; ++trial) {
        const int begin = cases.between(0, 5);
        const Range rows{begin, begin + cases.between(0, 300)};
        BandRunner runner({.threads = cases.between(1, 4), .band_rows = cases.between(0, 9)});

        std::vector<std::atomic<int>> visits(rows.end + 10);
        std::atomic<int> calls = 0;
        const int bands = runner.run(rows, cases.length_up_to(1 << 20), [&](Range band) {
            ++calls;
            for (int row = band.begin; row < band.end; ++row) {
                ++visits[row];
            }
        });

        REQUIRE(bands == calls);
        for (int row = 0; row < std::ssize(visits); ++row) {
            REQUIRE(visits[row] == (row >= rows.begin && row < rows.end ? 1 : 0));
        }
    }
}

TEST_CASE("a small job stays on the calling thread, and a large one is split", "[bands]") {
    BandRunner runner({.threads = 4});
    std::thread::id worker;
    CHECK(runner.run({0, 800}, 1600, [&](Range) { worker = std::this_thread::get_id(); }) == 1);
    CHECK(worker == std::this_thread::get_id());
    CHECK(runner.run({0, 2160}, 3840, [](Range) {}) > 4);
}

TEST_CASE("bands run at once on the threads asked for, even beyond the cores", "[bands]") {
    const int threads = hardware_threads() + 2;
    BandRunner runner({.threads = threads, .band_rows = 1});
    std::latch all_running(threads);
    CHECK(runner.run({0, threads}, 1, [&](Range) { all_running.arrive_and_wait(); }) == threads);
}

} // namespace ember::test
