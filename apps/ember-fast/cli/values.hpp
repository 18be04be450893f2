#pragma once

// Reads the values of flags. Letter case and surrounding spaces never matter. A bad value throws a
// UsageError that names it and what would be valid.

#include "usage_error.hpp"

#include <ember/core/isa.hpp>
#include <ember/core/size.hpp>
#include <ember/render/palette.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace ember::app {

/// Lower case, without surrounding white space.
[[nodiscard]] std::string normalised(std::string_view text);

/// Always decimal: `010` is ten.
[[nodiscard]] std::uint64_t parse_whole(std::string_view text, std::uint64_t least,
                                        std::uint64_t most);

[[nodiscard]] double parse_number(std::string_view text, double least, double most);

/// `WIDTHxHEIGHT`, with sides from 1 to `longest_side`.
[[nodiscard]] Size parse_size(std::string_view text, int longest_side);

/// A palette's name, or colours such as `#000,#f40,#ffffff`.
[[nodiscard]] Palette parse_palette(std::string_view text);

/// `auto`, or an instruction set that this CPU has.
[[nodiscard]] Isa parse_isa(std::string_view text);

[[nodiscard]] std::vector<std::string_view> names_of(const std::vector<Isa>& isas);

/// The names in a table, separated by commas.
template <class Table> std::string listed(const Table& table) {
    std::vector<std::string_view> names;
    names.reserve(table.size());
    for (const auto& entry : table) {
        names.push_back(entry.name);
    }
    return fmt::to_string(fmt::join(names, ", "));
}

/// The entry of a table that has this name.
template <class Table> auto choose(std::string_view name, const Table& table) {
    for (const auto& entry : table) {
        if (entry.name == normalised(name)) {
            return entry;
        }
    }
    throw UsageError(fmt::format("'{}' is unknown; choose from {}", name, listed(table)));
}

} // namespace ember::app
