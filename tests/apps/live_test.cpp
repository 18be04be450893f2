#include "support/cases.hpp"
#include "support/terminal_session.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include <sys/syscall.h>
#include <unistd.h>

#include <csignal>

namespace ember::test {
namespace {

using Catch::Matchers::ContainsSubstring;

const std::string burn = "exec ember-fast --grid 240x144 ";

bool keeps_burning(TerminalSession& session) {
    const std::size_t before = session.output().size();
    return session.wait_for([&] { return session.output().size() > before + 20'000; });
}

} // namespace

TEST_CASE("each key that quits restores the terminal", "[live]") {
    const auto [key, status] = GENERATE(table<std::string, int>(
        {{"q", 0}, {"Q", 0}, {"\x1b", 0}, {"\x03", 128 + SIGINT}, {"\x03\x03\x03", 128 + SIGINT}}));
    // At this rate the second frame never comes, so the key must end the wait for it.
    TerminalSession session(burn + "--stats --fps " + GENERATE("0", "60", "0.001"));
    REQUIRE(session.wait_for_fire());
    CHECK_FALSE(session.is_restored());

    session.type(key);
    CHECK(session.wait_for_exit() == status);
    CHECK(session.is_restored());
    CHECK_THAT(session.screen().text(), ContainsSubstring("blaze, 240x144"));
}

TEST_CASE("signals and crashes restore the terminal", "[live]") {
    const int signal =
        GENERATE(SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGSEGV, SIGABRT, SIGBUS, SIGFPE, SIGILL);
    TerminalSession session(burn);
    REQUIRE(session.wait_for_fire());
    session.process().signal(signal);
    CHECK(session.wait_for_exit() == 128 + signal);
    CHECK(session.is_restored());
}

#ifdef __linux__
TEST_CASE("a crash on another thread restores the terminal", "[live]") {
    TerminalSession session("exec ember-fast --grid 2400x1400");
    REQUIRE(session.wait_for_fire());
    REQUIRE(keeps_burning(session));
    const pid_t process = session.process().id();
    pid_t other = process;
    for (const auto& task :
         std::filesystem::directory_iterator("/proc/" + std::to_string(process) + "/task")) {
        other = other != process ? other : std::stoi(task.path().filename());
    }
    REQUIRE(other != process);
    REQUIRE(syscall(SYS_tgkill, process, other, SIGABRT) == 0);
    CHECK(session.wait_for_exit() == 128 + SIGABRT);
    CHECK(session.is_restored());
}
#endif

TEST_CASE("an error restores the terminal before its message", "[live]") {
#if defined(__SANITIZE_ADDRESS__) || !defined(__linux__)
    SKIP("needs a limit on address space");
#endif
    TerminalSession session("ulimit -v 150000; " + burn);
    REQUIRE(session.wait_for_fire());
    session.set_window_size({2000, 2000});
    CHECK(session.wait_for_exit() == 1);
    CHECK(session.is_restored());
    CHECK_THAT(session.screen().text(), ContainsSubstring("ember-fast: out of memory"));
}

TEST_CASE("SIGTERM ends a fire whose terminal has stopped reading", "[live]") {
    TerminalSession session(burn + "--fps 0");
    REQUIRE(session.wait_for_fire());
    session.process().signal(SIGTERM);
    CHECK(session.process().wait() == 128 + SIGTERM);
}

TEST_CASE("closing the terminal ends the fire, even under nohup", "[live]") {
    const auto [prefix, status] =
        GENERATE(table<std::string, int>({{"", 128 + SIGHUP}, {"trap '' HUP; ", 0}}));
    TerminalSession session(prefix + burn);
    REQUIRE(session.wait_for_fire());
    session.hang_up();
    const int actual = session.wait_for_exit();
    // The failed read may be noticed before the signal arrives.
    CHECK((actual == status || actual == 0));
}

TEST_CASE("other keys do not disturb the fire", "[live]") {
    TerminalSession session(burn);
    REQUIRE(session.wait_for_fire());
    session.type("x\n\x1b[A\x1bOQ\x13");
    CHECK(keeps_burning(session));
    CHECK(session.screen().modes().alternate_screen);
    CHECK(session.screen().is_fully_painted());
}

TEST_CASE("a fire ends by itself after its frames or its duration", "[live]") {
    const auto [flags, summary] = GENERATE(table<std::string, std::string>({
        {"--frames 25 --fps 1000000", "frames    25 in"},
        {"--frames 3 </dev/null", "frames    3 in"},
        {"--duration 0.2 --fps 0.001", "frames    1 in"},
    }));
    TerminalSession session(burn + "--stats " + flags);
    CHECK(session.wait_for_exit() == 0);
    CHECK(session.is_restored());
    CHECK_THAT(session.output(), ContainsSubstring(summary));
}

TEST_CASE("bad input is refused before the terminal is touched", "[live]") {
    TerminalSession session("exec ember-fast --grid 1048576x1048576");
    CHECK(session.wait_for_exit() == 2);
    CHECK(session.output().find('\x1b') == std::string::npos);
}

TEST_CASE("the fire fills a terminal of any size", "[live]") {
    const Size size = GENERATE(Size{1, 1}, Size{15, 60}, Size{375, 89}, Size{200, 1});
    TerminalSession session(std::string("exec ember-fast --rule ") + GENERATE("blaze", "rise"),
                            size);
    CHECK(session.wait_for_fire());
}

TEST_CASE("the fire and its grid follow a storm of resizes", "[live]") {
    const auto [rule, grid] =
        GENERATE(table<std::string, std::string>({{"blaze", "1080x720"}, {"rise", "90x30"}}));
    TerminalSession session("exec ember-fast --stats --rule " + rule);
    REQUIRE(session.wait_for_fire());

    Cases cases;
    for (int resize = 0; resize < 100; ++resize) {
        session.resize(resize % 10 == 0 ? Size{1, 1} : cases.size_up_to({60, 20}));
        if (resize % 5 == 0) {
            REQUIRE(session.wait_for_fire());
        }
    }
    session.resize({90, 30});
    REQUIRE(keeps_burning(session));
    REQUIRE(session.wait_for_fire());

    session.type("q");
    CHECK(session.wait_for_exit() == 0);
    CHECK_THAT(session.output(), ContainsSubstring(grid));
}

TEST_CASE("Ctrl-Z gives the terminal back, and fg takes it again", "[live]") {
    TerminalSession session("ENV= PS1='ready> ' exec sh -i", {80, 40});
    REQUIRE(session.wait_for_text("ready>"));
    // A script that started the fire stops at once, so the fire is in the background when it
    // reacts.
    session.type(
        GENERATE("ember-fast --grid 240x144\n",
                 "sh -c 'ember-fast --grid 2000x1200 --kernel reference --warmup 30; true'\n"));
    REQUIRE(session.wait_for_fire());

    const auto run_in_shell = [&](const std::string& command, const std::string& reply) {
        session.type(command + "\n");
        return session.wait_for_text(reply) && !session.screen().modes().alternate_screen;
    };
    session.type("\x1a");
    REQUIRE(session.wait_for([&] { return session.screen().modes().cursor_visible; }));
    CHECK(run_in_shell("echo $((6 * 7))00", "4200"));
    // In the background it must leave the terminal alone.
    CHECK(run_in_shell("bg; sleep 0.2; echo $((7 * 8))00", "5600"));

    session.type("fg\n");
    REQUIRE(session.wait_for_fire());
    CHECK(keeps_burning(session));
    session.type("q");
    CHECK(session.wait_for([&] { return !session.screen().modes().alternate_screen; }));
    CHECK(session.screen().modes().cursor_visible);
}

TEST_CASE("kill ends a suspended fire", "[live]") {
    TerminalSession session("ENV= PS1='ready> ' exec sh -i", {80, 40});
    REQUIRE(session.wait_for_text("ready>"));
    session.type("ember-fast --grid 240x144 --stats\n");
    REQUIRE(session.wait_for_fire());
    session.type("\x1a");
    REQUIRE(session.wait_for_text("Stopped"));
    session.type("kill %1; kill -CONT %1\n");
    CHECK(session.wait_for_text("blaze, 240x144"));
}

} // namespace ember::test
