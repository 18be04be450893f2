#pragma once

#include <cstdint>

namespace ember {

/// The extent of a grid in cells, of a picture in pixels, or of a terminal in characters.
struct Size {
    int width = 0;
    int height = 0;

    [[nodiscard]] constexpr std::int64_t area() const { return std::int64_t{width} * height; }
    friend constexpr bool operator==(Size, Size) = default;
};

/// The rows or columns from `begin` up to, but not including, `end`.
struct Range {
    int begin = 0;
    int end = 0;

    [[nodiscard]] constexpr int count() const { return end - begin; }
};

} // namespace ember
