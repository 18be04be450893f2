#include "support/process.hpp"

#include <ember/kernels/registry.hpp>

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include <stdexcept>

namespace ember::test {

using Catch::Matchers::ContainsSubstring;

TEST_CASE("a kernel's name must be new, and one that a flag can choose", "[registry]") {
    KernelEntry entry = kernels().front();
    entry.name = GENERATE("simd", "example", "", "Mine", "my kernel", "a/b");
    const std::size_t count = kernels().size();
    CHECK_THROWS_AS(KernelRegistration(entry), std::invalid_argument);
    CHECK(kernels().size() == count);
}

TEST_CASE("a registered kernel is listed, burns its own rule and is verified", "[registry]") {
    const Workspace workspace;
    CHECK_THAT(workspace.run("ember-fast list").out, ContainsSubstring("(rise only)"));
    CHECK_THAT(workspace.run("ember-fast --kernel example --frames 1 --stats").error,
               ContainsSubstring("rise") && ContainsSubstring("example"));

    const auto result = workspace.run("ember-fast verify --kernel example --seed 1");
    CHECK(result.status == 0);
    CHECK_THAT(result.out,
               ContainsSubstring("example on rise: PASS") && ContainsSubstring("1 of 1"));
}

} // namespace ember::test
