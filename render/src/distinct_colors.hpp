#pragma once

#include <ember/render/palette.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace ember {

/// A palette without its repeats. The coldest colour stays first.
struct DistinctColors {
    explicit DistinctColors(std::span<const Rgb> palette) {
        for (std::size_t level = 0; level < palette.size(); ++level) {
            const auto known = std::ranges::find(colors, palette[level]);
            index_of.at(level) = static_cast<std::uint8_t>(known - colors.begin());
            if (known == colors.end()) {
                colors.push_back(palette[level]);
            }
        }
    }

    std::vector<Rgb> colors;
    /// For each index of the original.
    std::array<std::uint8_t, 256> index_of{};
};

} // namespace ember
