#include "support/cases.hpp"

#include <ember/core/grid.hpp>

#include <catch2/catch_test_macros.hpp>

#include <algorithm>
#include <numeric>
#include <stdexcept>
#include <vector>

namespace ember::test {

TEST_CASE("lifting a grid rotates the rows above the source", "[grid]") {
    Cases cases;
    for (int trial = 0; trial < 100; ++trial) {
        const Size size{cases.length_up_to(200), cases.between(2, 50)};
        CAPTURE(size);
        Grid grid(size);
        std::vector<int> labels(size.height);
        std::iota(labels.begin(), labels.end(), 0);
        for (const int height : labels) {
            std::ranges::fill(grid.row(height), height);
        }

        for (int lift = 0; lift < 5; ++lift) {
            const int rows = cases.between(0, size.height - 1);
            grid.lift(rows);
            std::rotate(labels.begin() + 1, labels.end() - rows, labels.end());
        }
        for (int height = 0; height < size.height; ++height) {
            REQUIRE(std::ranges::count(grid.row(height), labels[height]) == size.width);
        }
    }
}

TEST_CASE("rows start on cache lines and leave room for a vector loop", "[grid]") {
    for (int width = 1; width <= 200; ++width) {
        const Grid grid({width, 2});
        const std::ptrdiff_t stride = grid.row(1).data() - grid.row(0).data();
        REQUIRE(reinterpret_cast<std::uintptr_t>(grid.row(1).data()) % 64 == 0);
        REQUIRE(stride - width >= 64);
        REQUIRE(stride - width < 128);
    }
}

TEST_CASE("a grid refuses sides out of range", "[grid]") {
    CHECK_THROWS_AS(Grid({0, 1}), std::invalid_argument);
    CHECK_THROWS_AS(Grid({1, -1}), std::invalid_argument);
    CHECK_THROWS_AS(Grid({max_side + 1, 1}), std::invalid_argument);
}

} // namespace ember::test
