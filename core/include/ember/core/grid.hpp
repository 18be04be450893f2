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

/// The rows of a grid, under the heights that they had when the view was taken.
class GridView {
public:
    [[nodiscard]] Size size() const { return size_; }

    [[nodiscard]] std::span<Heat> row(int height) const {
        return {cells(height), static_cast<std::size_t>(size_.width)};
    }

    /// Always inlined, because vector sources call it: see cmake/VectorSource.cmake.
    [[nodiscard, gnu::always_inline]] Heat* cells(int height) const {
        int slot = height == 0 ? 0 : height + ring_offset_;
        if (slot >= size_.height) {
            slot -= size_.height - 1;
        }
        return first_cell_ + slot * stride_;
    }

private:
    friend class Grid;

    GridView(Heat* first_cell, Size size)
        : first_cell_(first_cell), size_(size), stride_(padded_width(size.width)) {}

    Heat* first_cell_;
    Size size_;
    std::ptrdiff_t stride_;
    int ring_offset_ = 0;
};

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

    [[nodiscard]] Size size() const { return view_.size(); }
    [[nodiscard]] std::span<Heat> row(int height) { return view_.row(height); }
    [[nodiscard]] std::span<const Heat> row(int height) const { return view_.row(height); }
    [[nodiscard]] GridView view() { return view_; }

    /// Moves every row above the source up. Those that leave the top come back at the bottom.
    void lift(int rows);

private:
    struct Unmap {
        std::size_t bytes;
        void operator()(Heat* memory) const;
    };

    std::unique_ptr<Heat, Unmap> memory_;
    GridView view_;
};

} // namespace ember
