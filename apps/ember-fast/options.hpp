#pragma once

#include "controls/settings.hpp"

#include <ember/render/recorder.hpp>
#include <ember/render/text_encoders.hpp>

#include <cstdint>
#include <filesystem>
#include <optional>

namespace ember::app {

/// For output that has no size of its own.
inline constexpr Size default_terminal{80, 24};
inline constexpr int max_terminal_side = 2048;

/// `pixels` is whichever of the two protocols the terminal has.
enum class Graphics : std::uint8_t { text, pixels, kitty, sixel };

/// The command line, checked. What is empty was not given, and its default depends on the command.
struct Options : FireSettings {
    /// Whether `rule` and `kernel` were chosen, or are the defaults.
    bool rule_given = false;
    bool kernel_given = false;

    Schedule schedule;

    std::optional<Size> terminal;
    std::optional<ColorMode> color;
    std::optional<Glyphs> glyphs;
    std::optional<int> shades;
    Graphics graphics = Graphics::text;
    bool transparent = false;

    /// In bytes a second. 0 is no limit.
    std::optional<double> bandwidth;
    bool status_line = false;
    bool screensaver = false;
    bool stats = false;

    std::filesystem::path output;
    std::optional<FileFormat> format;
    std::optional<Size> resolution;
    bool json = false;

    /// The rate at which unpaced output is meant to be played.
    [[nodiscard]] double playing_rate() const;

    /// How many frames unpaced output has: the fewer of `frames` and `duration` in fire time.
    [[nodiscard]] std::optional<std::int64_t> frames_to_write() const;
};

} // namespace ember::app
