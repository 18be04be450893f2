#include "support/process.hpp"
#include "system/memory.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <fmt/format.h>

namespace ember::test {

TEST_CASE("available memory is the least of the machine's and every control group's", "[memory]") {
    const Workspace root;
    root.write("proc/meminfo", "MemTotal: 9000 kB\nMemFree: 10 kB\nMemAvailable:   8000 kB\n");

    SECTION("no limit") {
        root.write("proc/self/cgroup", "0::/\n");
        root.write("sys/fs/cgroup/memory.max", "max\n");
        CHECK(app::available_memory(root.folder()) == 8'192'000);
    }
    SECTION("a container's limit, with cached files counted as free") {
        root.write("proc/self/cgroup", "0::/\n");
        root.write("sys/fs/cgroup/memory.max", "5000\n");
        root.write("sys/fs/cgroup/memory.current", "4000\n");
        root.write("sys/fs/cgroup/memory.stat", "anon 1000\ninactive_file 2500\nactive_file 500\n");
        CHECK(app::available_memory(root.folder()) == 4000);
    }
    SECTION("a limit on a parent group") {
        root.write("proc/self/cgroup", "0::/jobs/fire\n");
        root.write("sys/fs/cgroup/jobs/memory.max", "3000\n");
        root.write("sys/fs/cgroup/jobs/fire/memory.max", "7000\n");
        CHECK(app::available_memory(root.folder()) == 3000);
    }
    SECTION("version 1, where a container sees its own group as the root") {
        root.write("proc/self/cgroup", "5:cpu:/other\n4:memory:/docker/abc\n");
        root.write("sys/fs/cgroup/memory/memory.limit_in_bytes", "6000\n");
        root.write("sys/fs/cgroup/memory/memory.usage_in_bytes", "1000\n");
        CHECK(app::available_memory(root.folder()) == 5000);
    }
}

TEST_CASE("the program's peak memory is within its promise", "[memory]") {
#ifdef __SANITIZE_ADDRESS__
    SKIP("AddressSanitizer adds memory of its own");
#endif
    const auto [width, height] = GENERATE(table<std::int64_t, std::int64_t>(
        {{8192, 8192}, {1'048'576, 1}, {1'048'576, 16}, {1'048'576, 100}, {1, 1'048'576}}));
    CAPTURE(width, height);
    // 120 steps take the ring once around, so every page is touched.
    const auto result = Workspace().run(
        fmt::format("exec ember-fast --grid {}x{} --warmup 120 --frames 1", width, height));
    REQUIRE(result.status == 0);
    CHECK(result.peak_memory > width * height);
    CHECK(result.peak_memory <= width * height * 11 / 10 + 256 * height + 64'000'000);
}

} // namespace ember::test
