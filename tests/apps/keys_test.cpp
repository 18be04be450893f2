#include "terminal/keys.hpp"

#include <catch2/catch_test_macros.hpp>

namespace ember::test {

TEST_CASE("other keys never quit and q always does, wherever the input is split", "[keys]") {
    // Up, Ctrl-Right, F5, F2, keypad 1, Alt-q, and plain text.
    const std::string_view others = "\x1b[A\x1b[1;5C\x1b[15~\x1bOQ\x1bOq\x1bq hé\n";
    for (std::size_t split = 0; split <= others.size(); ++split) {
        app::KeyParser keys;
        REQUIRE_FALSE(keys.feed(others.substr(0, split)));
        REQUIRE_FALSE(keys.feed(others.substr(split)));
        REQUIRE_FALSE(keys.ends_on_escape());
        REQUIRE(keys.feed(split % 2 == 0 ? "q" : "Q"));
    }
}

TEST_CASE("one Esc is undecided, and a second quits", "[keys]") {
    app::KeyParser keys;
    CHECK_FALSE(keys.feed("\x1b"));
    CHECK(keys.ends_on_escape());
    CHECK(keys.feed("\x1b"));
}

} // namespace ember::test
