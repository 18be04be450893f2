#pragma once

#include <ember/core/grid.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace ember {

enum class RuleId : std::uint8_t { blaze, rise };

/// What the rest of the program needs to know of a rule. docs/rules.md has the definitions.
struct Rule {
    RuleId id;
    std::string_view name;
    std::string_view summary;
    Heat top_level;
    int steps_per_second;
    std::string_view palette;
    /// How tall the flames get. Empty if they grow with the grid.
    std::optional<int> flame_rows;
    /// From a cold grid to a fully developed fire.
    int steps_to_develop;

    [[nodiscard]] constexpr int levels() const { return top_level + 1; }
};

inline constexpr Rule blaze_rule{
    .id = RuleId::blaze,
    .name = "blaze",
    .summary = "tongues of flame that grow with the grid",
    .top_level = 255,
    .steps_per_second = 60,
    .palette = "flame",
    .flame_rows = std::nullopt,
    .steps_to_develop = 180,
};

inline constexpr Rule rise_rule{
    .id = RuleId::rise,
    .name = "rise",
    .summary = "the classic fire, about 20 rows tall",
    .top_level = 15,
    .steps_per_second = 30,
    .palette = "ember",
    .flame_rows = 20,
    .steps_to_develop = 60,
};

/// Every rule. The first is the default.
inline constexpr std::array rules{blaze_rule, rise_rule};

} // namespace ember
