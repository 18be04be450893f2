// What depends on the terminal's answers, on a real pseudo-terminal.

#include "controls/clock.hpp"
#include "support/pictures.hpp"
#include "support/terminal_session.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <fcntl.h>
#include <nlohmann/json.hpp>
#include <sys/mman.h>
#include <unistd.h>

#include <csignal>

namespace ember::test {
namespace {

using Catch::Matchers::ContainsSubstring;

const std::string da1 = "\x1b[c";
const std::string small_fire = "exec ember-fast --grid 240x144 ";

const Answers sixel_terminal{
    {da1, "\x1b[?62;4;22c"}, {"\x1b[16t", "\x1b[6;6;4t"}, {"\x1b[?1;1;0S", "\x1b[?1;0;8S"}};
const Answers remote_kitty{
    {da1, "\x1b[?62;c"}, {"\x1b[16t", "\x1b[6;6;4t"}, {"a=q,i=31", "\x1b_Gi=31;OK\x1b\\"}};

Answers with(Answers answers, const std::string& query, const std::string& answer) {
    answers[query] = answer;
    return answers;
}

const Answers local_kitty = with(remote_kitty, "a=q,i=32", "\x1b_Gi=32;OK\x1b\\");

bool is_shared(const std::string& name) {
    const int object = shm_open(name.c_str(), O_RDONLY, 0);
    return object >= 0 && close(object) == 0;
}

} // namespace

TEST_CASE("two frames are in flight, and the fire burns on without the rest", "[replies]") {
    TerminalSession session(small_fire + "--fps 1000 --stats");
    REQUIRE(session.wait_for_fire());
    const std::int64_t before = session.count_in_output(da1);
    session.hold_answers(true);
    REQUIRE(session.wait_for_silence());
    CHECK(session.count_in_output(da1) <= before + 2);

    session.hold_answers(false);
    REQUIRE(session.wait_for([&] { return session.count_in_output(da1) > before + 3; }));
    session.type("q");
    CHECK(session.wait_for_exit() == 0);
    const std::string summary = session.output().substr(session.output().rfind("frames    ") + 10);
    CHECK(std::stoi(summary) > session.count_in_output(da1) + 20);
}

TEST_CASE("late answers never reach the shell, and the keys after them do", "[replies]") {
    const std::string ending = GENERATE("q", "\x03", "\x1c");
    TerminalSession session(small_fire);
    REQUIRE(session.wait_for_fire());
    session.hold_answers(true);
    REQUIRE(session.wait_for_silence());
    session.type(ending + "rr\x1b[<32;5;5M");
    REQUIRE(session.wait_for([&] { return !session.screen().modes().alternate_screen; }));
    REQUIRE(session.wait_for_silence());
    session.hold_answers(false);
    session.type("ls");
    REQUIRE(session.wait_for_exit() >= 0);
    CHECK(session.input_left() == "ls");
}

TEST_CASE("a fire that ends before the first answer waits for it", "[replies]") {
    TerminalSession session("SSH_TTY=x " + small_fire + "--frames 1");
    session.hold_answers(true);
    REQUIRE(session.wait_for_output("\x1b[?1049l"));
    REQUIRE(session.wait_for_silence());
    session.hold_answers(false);
    CHECK(session.wait_for_exit() == 0);
    CHECK(session.is_restored());
}

TEST_CASE("a terminal that answers nothing gets a fire, and few queries", "[replies]") {
    TerminalSession session(small_fire + "--frames 30 --fps 0 --stats --graphics pixels", {80, 24},
                            {});
    CHECK(session.wait_for_exit() == 0);
    CHECK(session.is_restored());
    CHECK(session.count_in_output(da1) == 2);
    CHECK_THAT(session.output(), ContainsSubstring("30 frames drawn"));
    CHECK_THAT(session.screen().text(), ContainsSubstring("does not answer about graphics"));
}

TEST_CASE("frames are synchronized where the terminal says that it can", "[replies]") {
    const auto [state, is_supported] =
        GENERATE(table<std::string, bool>({{"2", true}, {"0", false}, {"4", false}}));
    TerminalSession session(small_fire, {40, 12},
                            with(plain_terminal, "\x1b[?2026$p", "\x1b[?2026;" + state + "$y"));
    REQUIRE(session.wait_for([&] { return session.count_in_output(da1) > 10; }));
    session.type("q");
    CHECK(session.wait_for_exit() == 0);
    CHECK(session.is_restored());
    CHECK((session.count_in_output("\x1b[?2026h") >= 8) == is_supported);
    CHECK(session.count_in_output("\x1b[?2026h") == session.count_in_output("\x1b[?2026l" + da1));
}

TEST_CASE("over ssh the fire stays under 1 MB a second, unless a flag sets another limit",
          "[replies]") {
    const std::string command =
        "SSH_CONNECTION=x exec ember-fast --color truecolor --warmup 180 --fps 0 --stats ";
    TerminalSession limited(command + "--duration 0.5", {100, 30});
    CHECK(limited.wait_for_exit() == 0);
    CHECK(limited.output().size() < 500'000);

    // The flag replaces the limit: at this one, only the first frame gets through.
    TerminalSession lower(command + "--bandwidth 0.0001 --duration 0.2", {100, 30});
    CHECK(lower.wait_for_exit() == 0);
    CHECK(lower.count_in_output(da1) <= 3);

    TerminalSession lifted(command + "--bandwidth 0 --frames 20", {100, 30});
    CHECK(lifted.wait_for_exit() == 0);
    CHECK_THAT(lifted.output(), ContainsSubstring("20 frames drawn"));
}

TEST_CASE("pixels come by the protocol that the terminal has, at its resolution", "[replies]") {
    const bool is_sixel = GENERATE(false, true);
    TerminalSession session(small_fire + "--graphics pixels --fps 0.001", {60, 24},
                            is_sixel ? sixel_terminal : remote_kitty);
    REQUIRE(session.wait_for_output(is_sixel ? "\x1bP" : "\x1b_Ga=T"));
    session.type("q");
    CHECK(session.wait_for_exit() == 0);
    CHECK(session.is_restored());

    const Image image =
        is_sixel ? decode_sixel(session.output()) : decode_png(kitty_payload(session.output()));
    CHECK(image.size == Size{240, is_sixel ? 138 : 144});
    CHECK(image.color(120, 0) == Rgb{0, 0, 0});
    CHECK(image.color(120, image.size.height - 1).red == 255);
    CHECK((session.count_in_output("#7;2;") > 0) == is_sixel);
    CHECK(session.count_in_output("#8;2;") == 0);
    const std::string removal = is_sixel ? "\x1b[2048S" : "a=d,d=I";
    CHECK(session.output().substr(session.output().rfind(removal)).size() < 100);
}

TEST_CASE("no image or shared memory is left, however the fire ends", "[replies]") {
    TerminalSession session(small_fire + "--graphics kitty", {60, 24}, local_kitty);
    REQUIRE(session.wait_for([&] { return session.count_in_output("f=32,t=s") > 5; }));
    session.hold_answers(true);
    REQUIRE(session.wait_for_silence());
    std::string name = kitty_payload(session.output());
    REQUIRE(is_shared(name));
    session.hold_answers(false);

    session.process().signal(GENERATE(SIGTERM, SIGHUP, SIGSEGV));
    REQUIRE(session.wait_for_exit() > 128);
    CHECK(session.output().rfind("a=d,d=I") > session.output().rfind("a=T"));
    for (name.back() = '0'; name.back() <= '9'; ++name.back()) {
        CHECK_FALSE(is_shared(name));
    }
}

TEST_CASE("g switches between text and pixels, at any size of window", "[replies]") {
    const bool is_sixel = GENERATE(false, true);
    const std::string image_start = is_sixel ? "\x1bP" : "a=T";
    TerminalSession session("exec ember-fast --rule rise --status", {60, 24},
                            is_sixel ? sixel_terminal : remote_kitty);
    REQUIRE(session.wait_for_fire());
    CHECK_THAT(session.output(), !ContainsSubstring("\x1b_G"));
    session.type("g?+");
    for (const Size size : {Size{1, 1}, Size{200, 1}, Size{2, 2}, Size{60, 24}}) {
        session.resize(size);
        // A tiny picture may never change, so there is no frame to wait for.
        const app::Seconds soon = app::now() + app::Seconds(0.1);
        REQUIRE(session.wait_for([&] { return app::now() > soon; }));
    }
    REQUIRE(session.wait_for([&] { return session.count_in_output(image_start) > 2; }));
    session.type("g");
    CHECK(session.wait_for_fire());
}

TEST_CASE("help does not wait for the limit on bandwidth", "[replies]") {
    TerminalSession session(small_fire + "--bandwidth 0.000001", {80, 24});
    REQUIRE(session.wait_for_fire());
    session.type("?");
    CHECK(session.wait_for_text("next kernel"));
}

TEST_CASE("a question about graphics is asked again after a suspension", "[replies]") {
    TerminalSession session(small_fire + "--graphics kitty", {60, 24}, remote_kitty);
    session.hold_answers(true);
    REQUIRE(session.wait_for_output("a=q"));
    session.process().signal(SIGCONT);
    REQUIRE(session.wait_for_output("\x1b[?1049l"));
    session.hold_answers(false);
    CHECK(session.wait_for_output("a=T"));
    session.type("q");
    CHECK(session.wait_for_exit() == 0);
}

TEST_CASE("without the graphics that were asked for, the user is told and gets text", "[replies]") {
    const auto [command, answers, missing] = GENERATE(table<std::string, Answers, std::string>({
        {small_fire + "--graphics pixels", plain_terminal, "no kitty or sixel graphics"},
        {small_fire + "--graphics kitty", sixel_terminal, "no kitty graphics"},
        {small_fire + "--graphics sixel", local_kitty, "no sixel graphics"},
        {"TMUX=x " + small_fire + "--graphics kitty", local_kitty, "no kitty graphics"},
    }));
    TerminalSession session(command, {100, 12}, answers);
    REQUIRE(session.wait_for_text(missing));
    REQUIRE(session.wait_for_fire());
    session.type("q");
    CHECK(session.wait_for_exit() == 0);
    CHECK_THAT(session.screen().text(),
               ContainsSubstring("ember-fast: this terminal has " + missing));
}

TEST_CASE("term-bench sends fixed bytes, and leaves a table and a file", "[replies]") {
    TerminalSession session("exec ember-fast term-bench --frames 3 --json out.json", {80, 24},
                            with(remote_kitty, da1, "\x1b[?62;4c"));
    REQUIRE(session.wait_for_exit() == 0);
    CHECK(session.is_restored());
    CHECK_THAT(session.screen().text(),
               ContainsSubstring("parsing, not display") && ContainsSubstring("diff-truecolor"));

    std::string checksums;
    const auto results = nlohmann::json::parse(session.workspace().read("out.json"));
    for (const auto& workload : results.at("workloads")) {
        checksums += workload.at("name").get<std::string>() + " " +
                     workload.at("crc32").get<std::string>() + "\n";
        CHECK(workload.at("frames_per_second") > 0);
        CHECK(workload.at("p99_latency_ms") >= workload.at("median_latency_ms"));
    }
    // Published results are comparable only while these stay.
    CHECK(checksums == "repaint-256 68e77c16\nrepaint-truecolor f2d1173d\ndiff-256 df30616f\n"
                       "diff-truecolor fbf9df52\nkitty 4c7dc8b8\nsixel 30ea5ee2\n");
}

TEST_CASE("term-bench says why it has no results, and keeps an old file", "[replies]") {
    const auto [flags, keys, status, cause] =
        GENERATE(table<std::string, std::string, int, std::string>({
            {">/dev/null", "", 2, "none that can answer"},
            {"--size 81x24", "", 2, "the terminal is only 80x24"},
            {"--frames 3001", "", 2, "up to 3000 frames"},
            {"--json gone/new.json", "", 1, "gone/new.json"},
            {"", "q", 1, "was stopped"},
            {"", "", 1, "does not answer"},
        }));
    TerminalSession session(
        "echo old >out.json; exec ember-fast term-bench --json out.json " + flags, {80, 24}, {});
    if (!keys.empty()) {
        REQUIRE(session.wait_for_output(da1));
        session.type(keys);
    }
    CHECK(session.wait_for_exit() == status);
    CHECK(session.is_restored());
    CHECK_THAT(session.output(), ContainsSubstring(cause));
    CHECK(session.workspace().read("out.json") == "old\n");
    CHECK(session.workspace().file_count() == 1);
}

} // namespace ember::test
