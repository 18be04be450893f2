// Exploring a live fire, on a real pseudo-terminal.

#include "support/terminal_session.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

namespace ember::test {

using Catch::Matchers::ContainsSubstring;

TEST_CASE("each key says what it did", "[keys]") {
    TerminalSession session("exec ember-fast --grid 240x144 --isa auto --threads 3", {80, 24});
    REQUIRE(session.wait_for_fire());
    const std::vector<std::pair<std::string, std::string>> replies{
        {"i", "blaze 240x144 | parallel, "},
        {"", "up to 3 threads"},
        {"", "kB/frame"},
        {"K", "kernel simd"},
        {"r", "rise 240x144"},
        {"p", "palette doom"},
        {"dd", "wind 0.2"},
        {"a", "wind 0.1"},
        {"ss", "fuel 0.8"},
        {"w", "fuel 0.9"},
        {"f", "fuel 0 "},
        {"x", "? lists the keys"},
        {"?", "next kernel"}};
    for (const auto& [keys, text] : replies) {
        CAPTURE(keys, text);
        session.type(keys);
        REQUIRE(session.wait_for_text(text));
    }
    session.type("\x1b");
    REQUIRE(session.wait_for(
        [&] { return session.screen().text().find("next kernel") == std::string::npos; }));
    session.type("\x1b");
    CHECK(session.wait_for_exit() == 0);
    CHECK(session.is_restored());
}

TEST_CASE("a paused fire takes single steps, and no others", "[keys]") {
    TerminalSession session("exec ember-fast --grid 240x144 --fps 0.001 --stats --status",
                            {80, 24});
    REQUIRE(session.wait_for_fire());
    session.type(" ...");
    REQUIRE(session.wait_for_text("| paused"));
    REQUIRE(session.wait_for_silence());
    session.type("q");
    CHECK(session.wait_for_exit() == 0);
    CHECK_THAT(session.output(), ContainsSubstring("frames    4 in"));
}

TEST_CASE("steps in a pause have no rate", "[keys]") {
    TerminalSession session("exec ember-fast --grid 240x144 --stats --status", {80, 24});
    REQUIRE(session.wait_for_fire());
    session.type(" k.");
    REQUIRE(session.wait_for_text("| paused"));
    session.type("q");
    CHECK(session.wait_for_exit() == 0);
    CHECK_THAT(session.output(), !ContainsSubstring("inf"));
}

TEST_CASE("a paste that never ends does not disable the keys", "[keys]") {
    TerminalSession session("exec ember-fast --rule rise --fps 20");
    REQUIRE(session.wait_for_fire());
    session.type("\x1b[200~abc");
    REQUIRE(session.wait_for([&] { return session.count_in_output("\x1b[c") > 55; }));
    session.type("q");
    CHECK(session.wait_for_exit() == 0);
}

TEST_CASE("the mouse lights, zooms and drags", "[keys]") {
    TerminalSession session(
        "exec ember-fast --grid 800x480 --fuel 0 --fps 0.001 --palette ash --color truecolor",
        {80, 24});
    REQUIRE(session.wait_for_fire());
    CHECK(session.screen().modes().reports_mouse);
    const auto becomes_lit = [&](int x, int y) {
        return session.wait_for([&] { return session.screen().pixel(x, y) > "#c00000"; });
    };
    session.type("\x1b[<0;21;13M\x1b[<0;21;13m");
    REQUIRE(becomes_lit(20, 24));

    // The wheel enlarges the spot where it is, and a drag carries it along.
    CHECK(session.screen().pixel(26, 24) == "#000000");
    session.type("\x1b[<64;21;13M\x1b[<64;21;13M\x1b[<64;21;13M");
    REQUIRE(becomes_lit(26, 24));
    session.type("\x1b[<0;21;13M\x1b[<32;51;18M\x1b[<0;51;18m");
    REQUIRE(becomes_lit(50, 34));
    session.type("\x1b[C\x1b[C\x1b[C\x1b[C");
    REQUIRE(becomes_lit(10, 34));
}

TEST_CASE("help and quit do not wait for a step or a warm-up", "[keys]") {
    const std::string work = GENERATE("--rule love --grid 20000x15000 --kernel reference",
                                      "--grid 64x64 --warmup 1000000000000");
    TerminalSession session("exec ember-fast --stats " + work, {80, 24});
    REQUIRE(session.wait_for([&] { return session.screen().modes().alternate_screen; }));
    session.type("?");
    REQUIRE(session.wait_for_text("next kernel"));
    session.type("q");
    CHECK(session.wait_for_exit() == 0);
    CHECK(session.is_restored());
    CHECK_THAT(session.output(), ContainsSubstring("frames    0 in"));
}

TEST_CASE("a large grid takes keys between its steps", "[keys]") {
    TerminalSession session("exec ember-fast --grid 2400x1400 --status", {80, 24});
    REQUIRE(session.wait_for_text("kB/frame"));
    session.type("rk+");
    session.resize({90, 30});
    CHECK(session.wait_for_text("rise 2400x1400 | simd"));
    CHECK(session.wait_for_fire());
}

TEST_CASE("pasted text and stray replies are not keys, even to a screensaver", "[keys]") {
    TerminalSession session("exec ember-fast --grid 240x144 --screensaver");
    REQUIRE(session.wait_for_fire());
    for (const char byte :
         std::string_view("\x1b[200~quit\x1b[201~\x1b]11;rgb:0/0/0\x1b\\\x1b[5;5R")) {
        session.type({&byte, 1});
    }
    const std::int64_t frames = session.count_in_output("\x1b[c");
    REQUIRE(session.wait_for([&] { return session.count_in_output("\x1b[c") > frames + 10; }));
    CHECK(session.screen().modes().alternate_screen);

    session.type(GENERATE("x", "\n", "\x1b[A", "é"));
    CHECK(session.wait_for_exit() == 0);
    CHECK(session.is_restored());
}

} // namespace ember::test
