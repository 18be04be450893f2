#pragma once

#include <ember/core/rule.hpp>
#include <ember/kernels/registry.hpp>
#include <ember/render/framing.hpp>
#include <ember/render/palette.hpp>

#include <cstdint>
#include <optional>
#include <vector>

namespace ember::app {

/// What the user has chosen of a fire. What is empty follows the rule or the display.
struct FireSettings {
    Rule rule = rules.front();
    std::optional<Size> grid;
    KernelEntry kernel = kernels().front();
    KernelOptions kernel_options;
    std::uint64_t seed = 0;
    double fuel = 1;
    double wind = 0;
    std::optional<double> fps;
    std::optional<Palette> palette;
    /// Whether the default grid is the display, and not what suits the rule on it.
    bool has_a_cell_a_pixel = false;

    [[nodiscard]] const Palette& palette_in_use() const;

    /// One colour for each of the rule's levels.
    [[nodiscard]] std::vector<Rgb> colors() const { return palette_in_use().colors_for(rule); }

    /// 0 is unpaced.
    [[nodiscard]] double steps_per_second() const { return fps.value_or(rule.steps_per_second); }

    [[nodiscard]] Size grid_for(Display display) const;
    [[nodiscard]] Framing framing_for(Display display) const;
};

/// How long a fire burns. What is empty has no limit, and no warm-up.
struct Schedule {
    std::optional<std::int64_t> warmup;
    std::optional<std::int64_t> frames;
    std::optional<double> duration;
};

} // namespace ember::app
