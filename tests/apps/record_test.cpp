#include "support/fires.hpp"
#include "support/process.hpp"
#include "support/terminal_session.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <fmt/format.h>

#include <csignal>

namespace ember::test {

namespace fs = std::filesystem;
using Catch::Matchers::ContainsSubstring;

constexpr std::size_t npy_header_bytes = 128;

TEST_CASE("frame i of a recording is the grid after warmup + i steps", "[record]") {
    const Workspace workspace;
    REQUIRE(workspace.run("ember-fast record --grid 70x50 --seed 3 --warmup 9 --frames 4 -o a.npy")
                .status == 0);

    Simulation fire({.size = {70, 50}, .seed = 3});
    advance(fire, 9);
    std::string expected;
    for (int frame = 1; frame <= 4; ++frame) {
        advance(fire, 1);
        expected += cells_of(fire.grid());
    }
    CHECK((workspace.read("a.npy").substr(npy_header_bytes) == expected));
    CHECK(workspace.file_count() == 1);
}

TEST_CASE("without a warmup, a picture is developed and an array is not", "[record]") {
    const Workspace workspace;
    const auto recorded = [&](const std::string& file, const std::string& flags) {
        const auto command =
            fmt::format("ember-fast record --grid 70x50 --seed 3 -o {} {}", file, flags);
        REQUIRE(workspace.run(command).status == 0);
        return workspace.read(file);
    };
    CHECK((recorded("a.png", "") == recorded("b.png", "--warmup 179")));
    CHECK((recorded("a.png", "") != recorded("b.png", "--warmup 0")));
    CHECK((recorded("a.png", "--frames 200") == recorded("b.png", "--warmup 199")));
    CHECK((recorded("a.npy", "") == recorded("b.npy", "--warmup 0 --frames 1")));
}

TEST_CASE("a failed recording exits 1 and leaves the old file as it was", "[record]") {
    const auto [command, cause] = GENERATE(table<std::string, std::string>({
        {"ember-fast record -o missing/old.npy", "'missing/old.npy': No such file or directory"},
        {"ember-fast record -o old.npy/a.npy", "Not a directory"},
        {"ulimit -f 4; ember-fast record -o old.npy", "File too large"},
        {"ulimit -f 4; ember-fast record -o old.png", "File too large"},
        {"ember-fast record --frames 1000000000000 -o old.npy", "is free"},
    }));
    const Workspace workspace;
    workspace.write("old.npy", "precious");
    workspace.write("old.png", "precious");

    const auto result = workspace.run(command);
    CHECK(result.status == 1);
    CHECK_THAT(result.error, ContainsSubstring(cause));
    CHECK(workspace.read("old.npy") == "precious");
    CHECK(workspace.read("old.png") == "precious");
    CHECK(workspace.file_count() == 2);
}

TEST_CASE("an interrupted recording leaves the old file and no draft", "[record]") {
    const int signal = GENERATE(SIGINT, SIGTERM, SIGHUP);
    const Workspace workspace;
    workspace.write("old.png", "precious");
    TerminalSession session(fmt::format(
        "exec ember-fast record --warmup 1000000000 -o '{}/old.png'", workspace.folder().string()));
    REQUIRE(session.wait_for([&] { return workspace.file_count() == 2; }));

    session.process().signal(signal);
    CHECK(session.wait_for_exit() == 128 + signal);
    CHECK(workspace.read("old.png") == "precious");
    CHECK(workspace.file_count() == 1);
}

TEST_CASE("a recording keeps the links, permissions and pipes in its way", "[record]") {
    const Workspace workspace;
    const std::string record = "ember-fast record --grid 4x4 -o ";

    workspace.write("private.npy", "old");
    REQUIRE(
        workspace.run("chmod 600 private.npy; ln -s private.npy link.npy; " + record + "link.npy")
            .status == 0);
    CHECK(fs::is_symlink(workspace.folder() / "link.npy"));
    CHECK(workspace.read("private.npy").size() == npy_header_bytes + 16);
    CHECK(fs::status(workspace.folder() / "private.npy").permissions() == fs::perms{0600});

    const auto piped = workspace.run("mkfifo pipe.npy; " + record + "pipe.npy & cat pipe.npy");
    CHECK(piped.out.size() == npy_header_bytes + 16);
    CHECK(fs::is_fifo(workspace.folder() / "pipe.npy"));
}

} // namespace ember::test
