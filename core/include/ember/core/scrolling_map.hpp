#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace ember {

/// The part of an endless map that lies over a grid, as the map scrolls upward. One line of the
/// map serves several rows of the grid, and is drawn once, when it enters at the bottom.
template <class Sample> class ScrollingMap {
public:
    ScrollingMap(int grid_rows, int rows_per_line, int samples_per_line)
        : grid_rows_(grid_rows), rows_per_line_(rows_per_line), samples_per_line_(samples_per_line),
          ring_lines_(grid_rows / rows_per_line + 2), samples_(ring_lines_ * samples_per_line) {}

    /// Scrolls to `rows` in all, which never decreases. `draw(y, line)` fills each new line with
    /// row `y` of the map.
    template <class Draw> void scroll_to(std::int64_t rows, Draw draw) {
        scrolled_rows_ = rows;
        next_line_ = std::max(next_line_, line_number(grid_rows_ - 1));
        for (; next_line_ <= line_number(0); ++next_line_) {
            const std::span<Sample> line(&samples_[offset_of(next_line_)], samples_per_line_);
            draw(next_line_ * rows_per_line_, line);
        }
    }

    [[nodiscard]] const Sample* line_at(int height) const {
        return &samples_[offset_of(line_number(height))];
    }

private:
    [[nodiscard]] std::int64_t line_number(int height) const {
        return (scrolled_rows_ + grid_rows_ - height) / rows_per_line_;
    }

    [[nodiscard]] std::size_t offset_of(std::int64_t line) const {
        return line % ring_lines_ * samples_per_line_;
    }

    int grid_rows_;
    int rows_per_line_;
    int samples_per_line_;
    std::int64_t ring_lines_;
    std::vector<Sample> samples_;
    std::int64_t scrolled_rows_ = 0;
    std::int64_t next_line_ = 0;
};

} // namespace ember
