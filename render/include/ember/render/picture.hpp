#pragma once

#include <ember/core/size.hpp>

#include <cstdint>
#include <span>
#include <vector>

namespace ember {

/// Pixels that index a palette. Row 0 is the top.
class Picture {
public:
    explicit Picture(Size size) : size_(size), pixels_(size.area()) {}

    [[nodiscard]] Size size() const { return size_; }

    [[nodiscard]] std::span<std::uint8_t> row(int y) {
        return std::span(pixels_).subspan(offset_of(y), size_.width);
    }
    [[nodiscard]] std::span<const std::uint8_t> row(int y) const {
        return std::span(pixels_).subspan(offset_of(y), size_.width);
    }

private:
    [[nodiscard]] std::int64_t offset_of(int y) const { return std::int64_t{y} * size_.width; }

    Size size_;
    std::vector<std::uint8_t> pixels_;
};

} // namespace ember
