// A grid is one mapping, so AddressSanitizer alone would not notice a row that strays into the
// next.

#include "support/fires.hpp"

#include <ember/kernels/simd.hpp>

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators_range.hpp>
#include <sanitizer/asan_interface.h>

#include <algorithm>

namespace ember::test {

TEST_CASE("a row's update stays inside that row and the one underneath", "[bounds]") {
    const Rule rule = GENERATE(from_range(rules));
    const Isa isa = GENERATE(from_range(available_isas()));
    const double wind = GENERATE(0, 1, -1);
    const auto kernel = make_simd_kernel(isa);
    constexpr Heat guard = 0xA5;
    constexpr int height = 3;

    for (int width = 1; width <= 200; ++width) {
        CAPTURE(rule.name, name_of(isa), wind, width);
        Grid grid({width, 6});
        BlazeField field(grid.size(), 1, isa);
        field.set_wind(wind);
        field.prepare(1, 1);

        const auto with_padding = [&](int row) {
            return std::span(grid.row(row).data() - 1, padded_width(width));
        };
        const int lowest_used = rule.sweep == Sweep::lifted ? height : height - 1;
        const std::array guards{with_padding(lowest_used - 1), with_padding(height + 1)};
        for (const std::span<Heat> bytes : guards) {
            std::ranges::fill(bytes, guard);
            // Under the sanitizer, reading them fails too.
            ASAN_POISON_MEMORY_REGION(bytes.data(), bytes.size());
        }

        kernel->run({.rule = rule,
                     .grid = grid.view(),
                     .rows = {height, height + 1},
                     .underneath = grid.row(height - 1),
                     .cold_from = height + 1,
                     .number = 1,
                     .key = 1,
                     .wind = rule.id == RuleId::blaze ? 0 : wind,
                     .field = &field});

        for (const std::span<Heat> bytes : guards) {
            ASAN_UNPOISON_MEMORY_REGION(bytes.data(), bytes.size());
            REQUIRE(std::ranges::count(bytes, guard) == std::ssize(bytes));
        }
    }
}

} // namespace ember::test
