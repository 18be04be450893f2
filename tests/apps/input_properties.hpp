#pragma once

#include "terminal/input_parser.hpp"

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace ember::test {

inline std::vector<app::InputEvent> events_of(std::string_view input, app::InputParser& parser) {
    std::vector<app::InputEvent> events;
    for (const char byte : input) {
        if (const auto event = parser.feed(byte)) {
            events.push_back(*event);
        }
    }
    return events;
}

inline std::vector<app::InputEvent> events_of(std::string_view input) {
    app::InputParser parser;
    return events_of(input, parser);
}

/// Names a promise that the parser breaks on these bytes, and is empty if it keeps them all.
inline std::string_view broken_promise(const std::string& bytes) {
    const auto acts = [](const std::string& input) {
        return std::ranges::any_of(events_of(input), [](const app::InputEvent& event) {
            return !std::holds_alternative<app::Reply>(event);
        });
    };
    // Terminals keep the end of a paste out of its text.
    if (bytes.find("[201~") == std::string::npos && acts("\x1b[200~" + bytes + "\x1b[201~")) {
        return "pasted text acts";
    }
    std::string body = bytes;
    std::erase_if(body, [](char byte) { return byte == '\x1b' || byte == '\a'; });
    for (const char* start : {"\x1bP", "\x1b]", "\x1b_"}) {
        if (acts(start + body + "\x1b\\")) {
            return "a string reply acts";
        }
    }
    std::erase_if(body, [](char byte) { return byte < ' ' || byte > '?'; });
    if (acts("\x1b[?" + body + static_cast<char>('@' + bytes.size() % 63))) {
        return "a private reply acts";
    }

    app::InputParser parser;
    events_of(bytes + "\x1b[201~", parser);
    if (events_of("q", parser) != std::vector<app::InputEvent>{app::Key{'q'}}) {
        return "keys are lost afterwards";
    }
    return "";
}

} // namespace ember::test
