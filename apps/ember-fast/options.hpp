#pragma once

#include <ember/core/rule.hpp>
#include <ember/kernels/registry.hpp>
#include <ember/render/ansi_encoder.hpp>
#include <ember/render/palette.hpp>
#include <ember/render/recorder.hpp>

#include <cstdint>
#include <filesystem>
#include <optional>
#include <vector>

namespace ember::app {

/// For output that has no size of its own.
inline constexpr Size default_terminal{80, 24};
inline constexpr int max_terminal_side = 2048;

/// The command line, checked. What is empty was not given, and its default depends on the command.
struct Options {
    Rule rule = rules.front();
    std::optional<Size> grid;
    KernelEntry kernel = kernels().front();
    KernelOptions kernel_options;
    std::uint64_t seed = 0;
    double fuel = 1;
    double wind = 0;
    /// Whether `rule` and `kernel` were chosen, or are the defaults.
    bool rule_given = false;
    bool kernel_given = false;

    std::optional<std::int64_t> warmup;
    std::optional<std::int64_t> frames;
    std::optional<double> duration;
    std::optional<double> fps;

    std::optional<Size> terminal;
    std::optional<ColorMode> color;
    Glyphs glyphs = Glyphs::half;
    std::optional<Palette> palette;
    bool stats = false;

    std::filesystem::path output;
    FileFormat format{};
    bool json = false;

    /// One colour for each of the rule's levels.
    [[nodiscard]] std::vector<Rgb> colors() const;

    /// `grid`, or one that suits a terminal of this size.
    [[nodiscard]] Size grid_for(Size terminal_size) const;
    [[nodiscard]] Framing framing_for(Size terminal_size) const;

    /// How many frames unpaced output has: the fewer of `frames` and `duration` in fire time.
    [[nodiscard]] std::optional<std::int64_t> frames_to_write() const;
};

} // namespace ember::app
