#pragma once

#include <ember/core/grid.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace ember {

enum class RuleId : std::uint8_t { blaze, rise, ember, psx, deschamps, love };

/// How a step can update the grid in place. It follows from what the rule reads.
enum class Sweep : std::uint8_t {
    /// The rule reads only the previous step's row underneath. Once the grid is lifted, each row
    /// holds all that it needs.
    lifted,
    /// It reads a cell's own heat too. A row must be updated before the one underneath it.
    downward,
    /// It reads what this step made of the row underneath, so rows cannot be shared among threads.
    upward,
};

/// What lies beyond a side: that side's cell again, or the other side.
enum class Sides : std::uint8_t { clamp, wrap };

/// What the rest of the program needs to know of a rule. docs/rules.md has the definitions.
struct Rule {
    RuleId id;
    std::string_view name;
    std::string_view summary;
    Heat top_level;
    Sweep sweep;
    Sides sides;
    /// Whether the whole grid starts at the top level.
    bool starts_lit = false;
    int steps_per_second;
    std::string_view palette;
    /// How many of its own palette's darkest colours the rule leaves out.
    int darkest_colors_unused = 0;
    /// How many times as tall as wide the original draws a cell.
    int cell_aspect = 1;
    /// The height above which under 1% of cells are lit. Empty if the flames grow with the grid.
    std::optional<int> flame_rows;
    /// From the start to a fully developed fire.
    int steps_to_develop;

    [[nodiscard]] constexpr int levels() const { return top_level + 1; }
};

inline constexpr Rule blaze_rule{
    .id = RuleId::blaze,
    .name = "blaze",
    .summary = "tongues of flame that grow with the grid",
    .top_level = 255,
    .sweep = Sweep::lifted,
    .sides = Sides::wrap,
    .steps_per_second = 60,
    .palette = "flame",
    .flame_rows = std::nullopt,
    .steps_to_develop = 180,
};

inline constexpr Rule rise_rule{
    .id = RuleId::rise,
    .name = "rise",
    .summary = "the ember rule, rising one row a step",
    .top_level = 15,
    .sweep = Sweep::lifted,
    .sides = Sides::clamp,
    .steps_per_second = 30,
    .palette = "ember",
    .cell_aspect = 2,
    .flame_rows = 24,
    .steps_to_develop = 30,
};

inline constexpr Rule ember_rule{
    .id = RuleId::ember,
    .name = "ember",
    .summary = "the ember terminal fire",
    .top_level = 15,
    .sweep = Sweep::upward,
    .sides = Sides::clamp,
    .steps_per_second = 30,
    .palette = "ember",
    .cell_aspect = 2,
    .flame_rows = 24,
    .steps_to_develop = 1,
};

inline constexpr Rule psx_rule{
    .id = RuleId::psx,
    .name = "psx",
    .summary = "PlayStation DOOM, as Fabien Sanglard described it",
    .top_level = 36,
    .sweep = Sweep::upward,
    .sides = Sides::wrap,
    .steps_per_second = 27,
    .palette = "doom",
    .flame_rows = 124,
    .steps_to_develop = 130,
};

inline constexpr Rule deschamps_rule{
    .id = RuleId::deschamps,
    .name = "deschamps",
    .summary = "Filipe Deschamps' web page",
    .top_level = 36,
    .sweep = Sweep::downward,
    .sides = Sides::wrap,
    .steps_per_second = 20,
    .palette = "doom",
    .flame_rows = 38,
    .steps_to_develop = 60,
};

inline constexpr Rule love_rule{
    .id = RuleId::love,
    .name = "love",
    .summary = "the Love2D Doom-Fire",
    .top_level = 35,
    .sweep = Sweep::upward,
    .sides = Sides::wrap,
    .starts_lit = true,
    .steps_per_second = 20,
    .palette = "doom",
    .darkest_colors_unused = 1,
    .flame_rows = 68,
    .steps_to_develop = 60,
};

/// Every rule. The first is the default.
inline constexpr std::array rules{blaze_rule, rise_rule,      ember_rule,
                                  psx_rule,   deschamps_rule, love_rule};

} // namespace ember
