#include "cli/values.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <cstdlib>
#include <optional>
#include <sstream>

namespace ember::app {
namespace {

std::optional<std::uint64_t> whole_within(std::string_view text, std::uint64_t least,
                                          std::uint64_t most) {
    const std::string digits = normalised(text);
    const char* const end = digits.data() + digits.size();
    std::uint64_t value = 0;
    const auto [stop, error] = std::from_chars(digits.data(), end, value);
    if (error != std::errc{} || stop != end || value < least || value > most) {
        return std::nullopt;
    }
    return value;
}

/// `#rgb` or `#rrggbb`. The `#` may be left out, since a shell takes it for a comment.
std::uint32_t parse_color(const std::string& text) {
    std::string digits = text.substr(text.starts_with('#') ? 1 : 0);
    if (digits.size() == 3) {
        digits = {digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]};
    }
    if (digits.size() != 6 || digits.find_first_not_of("0123456789abcdef") != std::string::npos) {
        throw UsageError(fmt::format("'{}' is not a colour; write #rgb or #rrggbb", text));
    }
    return static_cast<std::uint32_t>(std::stoul(digits, nullptr, 16));
}

} // namespace

std::string normalised(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    std::string result(text);
    result.erase(result.find_last_not_of(blanks) + 1);
    result.erase(0, result.find_first_not_of(blanks));
    for (char& letter : result) {
        letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    }
    return result;
}

std::uint64_t parse_whole(std::string_view text, std::uint64_t least, std::uint64_t most) {
    if (const auto value = whole_within(text, least, most)) {
        return *value;
    }
    throw UsageError(fmt::format("'{}' is not a whole number from {} to {}", text, least, most));
}

double parse_number(std::string_view text, double least, double most) {
    const std::string digits = normalised(text);
    char* stop = nullptr;
    const double value = std::strtod(digits.c_str(), &stop);
    if (!digits.empty() && *stop == '\0' && value >= least && value <= most) {
        return value;
    }
    throw UsageError(fmt::format("'{}' is not a number from {} to {}", text, least, most));
}

Size parse_size(std::string_view text, int longest_side) {
    const std::string sides = normalised(text);
    for (const std::string_view separator : {"x", "×"}) {
        const std::size_t split = sides.find(separator);
        if (split == std::string::npos) {
            continue;
        }
        const auto width = whole_within(sides.substr(0, split), 1, longest_side);
        const auto height = whole_within(sides.substr(split + separator.size()), 1, longest_side);
        if (width && height) {
            return {static_cast<int>(*width), static_cast<int>(*height)};
        }
    }
    throw UsageError(fmt::format("'{}' is not a size; write WIDTHxHEIGHT with sides from 1 to {}",
                                 text, longest_side));
}

Palette parse_palette(std::string_view text) {
    std::string list = normalised(text);
    if (list.find_first_of("#, ") == std::string::npos) {
        return choose(text, palettes());
    }
    std::ranges::replace(list, ',', ' ');
    std::istringstream words(list);
    Palette palette{.name = "custom", .summary = "your own colours", .stops = {}};
    for (std::string word; words >> word;) {
        palette.stops.push_back(parse_color(word));
    }
    if (palette.stops.size() < 2 || palette.stops.size() > 256) {
        throw UsageError(
            fmt::format("a palette has 2 to 256 colours, not {}", palette.stops.size()));
    }
    return palette;
}

Isa parse_isa(std::string_view text) {
    const std::string name = normalised(text);
    if (name == "auto") {
        return best_isa();
    }
    const auto is_named = [&](Isa isa) { return name_of(isa) == name; };
    const std::vector<Isa> available = available_isas();
    if (const auto found = std::ranges::find_if(available, is_named); found != available.end()) {
        return *found;
    }
    const bool exists = std::ranges::any_of(all_isas, is_named);
    throw UsageError(fmt::format("'{}' is {}; choose from auto, {}", text,
                                 exists ? "not on this CPU" : "unknown",
                                 fmt::join(names_of(available), ", ")));
}

std::vector<std::string_view> names_of(const std::vector<Isa>& isas) {
    std::vector<std::string_view> names(isas.size());
    std::ranges::transform(isas, names.begin(), name_of);
    return names;
}

} // namespace ember::app
