#pragma once

#include <ember/core/size.hpp>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>

namespace ember {

using Heat = std::uint8_t;

inline constexpr int max_side = 1 << 20;

/// Vector code works on whole groups of cells: a cache line, and the widest vector.
inline constexpr int group_cells = 64;

/// `width` rounded up to whole groups, and one more group.
constexpr int padded_width(int width) {
    return (width + 2 * group_cells - 1) / group_cells * group_cells;
}

/// Whether no cell of a row has any heat.
[[nodiscard]] bool is_cold(std::span<const Heat> row);

/// One byte of heat a cell. Rows are numbered by height, and height 0 is the source.
///
/// The rows above the source form a ring, so moving them all upward copies nothing. Every row
/// starts on a cache line and is padded, so vector code needs no tail loop:
///
///     [-1] [0 ... width - 1] [width ... padded_width - 2]
///     free       cells                   free
///
/// Whoever updates a row may overwrite its free bytes. What they hold means nothing.
class Grid {
public:
    /// A cold grid. Throws `std::invalid_argument` for a side outside 1 to `max_side`, and
    /// `std::bad_alloc`.
    explicit Grid(Size size);

    [[nodiscard]] static std::int64_t bytes_for(Size size);

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] std::span<Heat> row(int height) { return cells_at(height); }
    [[nodiscard]] std::span<const Heat> row(int height) const { return cells_at(height); }

    /// Moves every row above the source up. Those that leave the top come back at the bottom.
    void lift(int rows);

private:
    struct Unmap {
        std::size_t bytes;
        void operator()(Heat* memory) const;
    };

    [[nodiscard]] std::span<Heat> cells_at(int height) const {
        int slot = height == 0 ? 0 : height + ring_offset_;
        if (slot >= size_.height) {
            slot -= size_.height - 1;
        }
        const std::ptrdiff_t offset = group_cells + slot * stride_;
        return {memory_.get() + offset, static_cast<std::size_t>(size_.width)};
    }

    Size size_;
    std::ptrdiff_t stride_;
    int ring_offset_ = 0;
    std::unique_ptr<Heat, Unmap> memory_;
};

} // namespace ember
