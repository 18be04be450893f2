#pragma once

#include "controls/clock.hpp"

#include <ember/render/encoder.hpp>

#include <span>
#include <string>
#include <vector>

namespace ember::app {

/// The text in front of the fire: a passing notice, the status line and the help.
struct Overlay {
    /// What the help says of `g`.
    std::string_view screen_mode_help;
    bool shows_help = false;
    bool shows_status = false;
    std::string notice{};
    Seconds notice_ends = never;

    /// Shows `text` for as long as it takes to read. An empty one ends the notice.
    void announce(std::string text);

    /// For a screen of this many characters. What does not fit is cut off.
    [[nodiscard]] std::vector<Label> labels(Size screen, std::span<const std::string> status) const;
};

} // namespace ember::app
