// Terminals and settings that other terminal toys get wrong, on a real pseudo-terminal.

#include "support/terminal_session.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <fmt/format.h>

#include <algorithm>

namespace ember::test {
namespace {

using Catch::Matchers::ContainsSubstring;

/// Such as `256 half`, by what occurs in the bytes.
std::string style_of(const std::string& output) {
    const auto has = [&](const char* bytes) { return output.find(bytes) != std::string::npos; };
    const bool has_basic = has("[40m") || has("[41m");
    const char* const fewer_colors = has_basic ? "16" : "none";
    const char* const color = has("48;5;") ? "256" : fewer_colors;
    const char* const no_blocks = has("%") ? "ascii" : "cell";
    const char* const glyphs = has("▄") ? "half" : no_blocks;
    return fmt::format("{} {}", has("48;2;") ? "truecolor" : color, has("▀") ? "blocks" : glyphs);
}

/// A number from the kernel's account of a process.
std::int64_t figure_of(Process& process, const std::string& name) {
    const std::string status = Workspace().read(fmt::format("/proc/{}/status", process.id()));
    return std::stoll(status.substr(status.find("\n" + name + ":") + name.size() + 2));
}

} // namespace

TEST_CASE("the defaults follow the environment, and flags overrule it", "[surroundings]") {
    const auto [variables, flags, style] = GENERATE(table<std::string, std::string, std::string>({
        {"", "", "256 half"},
        {"-u TERM", "", "256 half"},
        {"XTERM_VERSION=379 VTE_VERSION=7006 TERM=xterm-256color", "", "truecolor half"},
        {"COLORTERM=truecolor VTE_VERSION=7006 TERM=xterm-256color", "", "truecolor blocks"},
        {"COLORTERM=truecolor VTE_VERSION=7006 TERM=tmux-256color", "", "truecolor half"},
        {"TERM=xterm-kitty", "", "truecolor blocks"},
        {"TERM=xterm-kitty", "--glyphs half", "truecolor half"},
        {"TERM=linux", "", "16 blocks"},
        {"NO_COLOR=1", "", "none ascii"},
        {"NO_COLOR=", "", "256 half"},
        {"NO_COLOR=1", "--color 16", "16 half"},
        {"TERM=dumb", "--color 256", "256 half"},
        {"LC_ALL=C", "", "256 cell"},
        {"-u LANG", "", "256 cell"},
        {"LANG=C LC_CTYPE=de_DE.utf8", "", "256 half"},
        {"LANG=de_DE.ISO-8859-1", "--glyphs blocks", "256 blocks"},
        {"", "--glyphs ascii", "256 ascii"},
        {"", "--color none --glyphs half", "none ascii"},
    }));
    CAPTURE(variables, flags);
    TerminalSession session(fmt::format(
        "exec env {} ember-fast --grid 240x144 --warmup 100 --frames 1 {}", variables, flags));
    CHECK(session.wait_for_exit() == 0);
    CHECK(style_of(session.output()) == style);
    CHECK(session.is_restored());
}

TEST_CASE("a dumb terminal gets lines of ASCII and nothing else", "[surroundings]") {
    TerminalSession session("TERM=dumb exec ember-fast --warmup 100 --status");
    REQUIRE(session.wait_for_text("blaze"));
    REQUIRE(session.wait_for_output("*"));
    session.type("q");
    CHECK(session.wait_for_exit() == 0);
    CHECK(session.is_restored());
    CHECK(std::ranges::all_of(
        session.output(), [](char byte) { return byte >= ' ' || byte == '\r' || byte == '\n'; }));
}

TEST_CASE("a window that is resized just after the start gets filled", "[surroundings]") {
    TerminalSession session("exec ember-fast", {20, 5});
    if (GENERATE(false, true)) {
        REQUIRE(session.wait_for_output("\x1b[?1049h"));
    }
    session.resize({120, 40});
    CHECK(session.wait_for_fire());
}

TEST_CASE("a zero or an unknown flag does what the docs say", "[surroundings]") {
    const auto [flags, status] = GENERATE(table<std::string, int>({{"--fps 0", 0},
                                                                   {"--bandwidth 0", 0},
                                                                   {"--size 0x0", 2},
                                                                   {"--grid 0x0", 2},
                                                                   {"--shades 0", 2},
                                                                   {"--fire", 2}}));
    TerminalSession session("exec ember-fast --frames 2 " + flags);
    CHECK(session.wait_for_exit() == status);
    CHECK(session.output().starts_with("ember-fast: ") == (status == 2));
    CHECK(session.is_restored());
}

TEST_CASE("redirected to a file, it writes frames or says why not", "[surroundings]") {
    TerminalSession session("ember-fast >endless; ember-fast --frames 2 --graphics sixel >frames");
    CHECK(session.wait_for_exit() == 0);
    CHECK_THAT(session.output(),
               ContainsSubstring("give --frames") && ContainsSubstring("the fire is text"));
    Screen screen({80, 24});
    screen.feed(session.workspace().read("frames"));
    CHECK(screen.is_fully_painted());
}

TEST_CASE("a 4K window has flames as tall, and as fast, as a small one", "[surroundings]") {
    const Size size = GENERATE(Size{80, 24}, Size{480, 135});
    const auto [rule, rate] = GENERATE(table<std::string, int>({{"blaze", 60}, {"psx", 27}}));
    TerminalSession session(
        "exec ember-fast --seed 1 --warmup 180 --frames 10 --stats --rule " + rule, size);
    REQUIRE(session.wait_for_exit() == 0);
    Screen screen(size);
    screen.feed(session.output().substr(0, session.output().find("\x1b[?1049l")));
    int lit = 0;
    for (int y = 0; y < 2 * size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            lit += screen.pixel(x, y) != "index 16" ? 1 : 0;
        }
    }
    CAPTURE(size, rule);
    CHECK(lit > 0.3 * 2 * size.width * size.height);
    CHECK(lit < 0.75 * 2 * size.width * size.height);

    // The first frame is at once. A busy machine can only make the rest later.
    const std::string seconds =
        session.output().substr(session.output().rfind("frames    10 in") + 15);
    CHECK(std::stod(seconds) > 8.5 / rate);
}

TEST_CASE("with --transparent, cold cells keep the terminal's background", "[surroundings]") {
    TerminalSession session("exec ember-fast --rule rise --grid 40x60 --warmup 50 --transparent",
                            {40, 30});
    REQUIRE(session.wait_for([&] { return session.screen().pixel(20, 59) == "index 231"; }));
    CHECK(session.screen().pixel(20, 0) == "default");
    CHECK_THAT(session.output(), !ContainsSubstring("8;5;16m"));
}

TEST_CASE("transparent flames blend into a background that the terminal tells", "[surroundings]") {
    Answers answers = plain_terminal;
    answers["\x1b]11;?"] = "\x1b]11;rgb:ffff/ffff/ffff\x1b\\";
    TerminalSession session("exec ember-fast --rule rise --transparent --color truecolor", {40, 30},
                            answers);
    // The darkest red, 95;0;0, in front of white.
    CHECK(session.wait_for_output(";2;223;128;128"));
}

TEST_CASE("left running it has one thread, and paused it never wakes", "[surroundings]") {
#ifndef __linux__
    SKIP("needs /proc");
#endif
    TerminalSession session("exec ember-fast", {200, 50});
    REQUIRE(session.wait_for([&] { return session.count_in_output("\x1b[c") > 10; }));
    CHECK(figure_of(session.process(), "Threads") == 1);

    session.type(" ");
    REQUIRE(session.wait_for_text("paused"));
    REQUIRE(session.wait_for(
        [&] { return session.screen().text().find("paused") == std::string::npos; }));
    REQUIRE(session.wait_for_silence());
    const std::int64_t sleeps = figure_of(session.process(), "voluntary_ctxt_switches");
    for (int wait = 0; wait < 3; ++wait) {
        REQUIRE(session.wait_for_silence());
    }
    CHECK(figure_of(session.process(), "voluntary_ctxt_switches") == sleeps);
    CHECK_THAT(session.workspace().read(fmt::format("/proc/{}/status", session.process().id())),
               ContainsSubstring("(sleeping)"));
}

} // namespace ember::test
