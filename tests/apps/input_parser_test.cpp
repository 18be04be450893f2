#include "apps/input_properties.hpp"
#include "support/cases.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

namespace ember::test {

using app::InputEvent;
using app::Key;
using app::MouseMove;
using app::MouseReport;
using app::Reply;

TEST_CASE("each sequence is one event", "[input]") {
    const auto [input, event] = GENERATE(table<std::string, InputEvent>({
        {"q", Key{'q'}},
        {"é", app::keys::other},
        {"\x1b[A", app::keys::up},
        {"\x1bOD", app::keys::left},
        {"\x1b[1;5C", app::keys::right},
        {"\x1b[15~", app::keys::other},
        {"\x1bOq", app::keys::other},
        {"\x1b[[A", app::keys::other},
        {"\x1bq", app::keys::other},
        {"\x1b\x1b", app::keys::escape},
        {"\x1b[<0;300;7M", MouseReport{MouseMove::press_left, 299, 6}},
        {"\x1b[<34;1;1M", MouseReport{MouseMove::drag, 0, 0}},
        {"\x1b[<2;1;1m", MouseReport{MouseMove::release, 0, 0}},
        {"\x1b[<81;1;1M", MouseReport{MouseMove::wheel_down, 0, 0}},
        {"\x1b[M\"q!", MouseReport{MouseMove::press_right, 80, 0}},
        {"\x1b[?62;4c", Reply{Reply::Kind::device_attributes, {62, 4}}},
        {"\x1b[?2026;2$y", Reply{Reply::Kind::mode, {2026, 2}}},
        {"\x1b[?2;0;1000;999S", Reply{Reply::Kind::graphics_limit, {2, 0, 1000, 999}}},
        {"\x1b[6;17;8t", Reply{Reply::Kind::window, {6, 17, 8}}},
        {"\x1b_Gi=31;OK\x1b\\", Reply{Reply::Kind::kitty_ok, {31}}},
        {"\x1b]11;rgb:ffff/3/80c\a", Reply{Reply::Kind::background, {255, 51, 128}}},
        {"\x1b[200~q\x1b[?6cq\x1b[201~", Reply{Reply::Kind::device_attributes, {6}}},
    }));
    CAPTURE(input);
    CHECK(events_of(input) == std::vector{event});
}

TEST_CASE("replies to other programs' queries are no events", "[input]") {
    CHECK(events_of("\x1b[12;40R\x1b[>41;379;0c\x1b[0n\x1b[I\x1b[O\x1b[?1u\x1b]10;rgb:ffff/0/0\a"
                    "\x1bP>|quirk(1)\x1b\\\x1b_Gi=32;EBADF:quit\x1b\\")
              .empty());
}

TEST_CASE("a time-out makes an Esc the key, and drops any longer start", "[input]") {
    app::InputParser parser;
    CHECK(events_of("\x1b", parser).empty());
    CHECK(parser.ends_on_escape());
    CHECK(parser.time_out() == InputEvent(app::keys::escape));

    CHECK(events_of("\x1b]", parser).empty());
    CHECK_FALSE(parser.time_out());
    CHECK(events_of("q", parser).size() == 1);
}

TEST_CASE("the parser keeps its promises on any bytes", "[input]") {
    constexpr std::string_view alphabet = "\x1b\x1b\x1b[[]P_OM<?;\\\a~0129cqG\xc3\xa9";
    Cases cases;
    for (int trial = 0; trial < 5000; ++trial) {
        std::string bytes(cases.length_up_to(200), ' ');
        std::ranges::generate(bytes,
                              [&] { return alphabet[cases.between(0, alphabet.size() - 1)]; });
        CAPTURE(bytes);
        REQUIRE(broken_promise(bytes).empty());
    }
}

} // namespace ember::test
