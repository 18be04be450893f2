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
    struct Shape {
        int grid_rows;
        /// How far it may scroll within one call of `cover`.
        int longest_scroll;
        int rows_per_line;
        int samples_per_line;

        [[nodiscard]] int lines() const { return (grid_rows + longest_scroll) / rows_per_line + 2; }
        [[nodiscard]] std::int64_t samples() const {
            return std::int64_t{lines()} * samples_per_line;
        }
    };

    explicit ScrollingMap(Shape shape)
        : shape_(shape), ring_lines_(shape.lines()), samples_(shape.samples()) {}

    /// Makes `line_at` valid while the map has scrolled from `first` to `last` rows in all. These
    /// never decrease. `draw(y, line)` fills each new line with row `y` of the map.
    template <class Draw> void cover(std::int64_t first, std::int64_t last, Draw draw) {
        next_line_ = std::max(next_line_, line_number(first, shape_.grid_rows - 1));
        for (; next_line_ <= line_number(last, 0); ++next_line_) {
            const std::span<Sample> line(&samples_[offset_of(next_line_)], shape_.samples_per_line);
            draw(next_line_ * shape_.rows_per_line, line);
        }
    }

    [[nodiscard]] const Sample* line_at(std::int64_t scrolled, int height) const {
        return &samples_[offset_of(line_number(scrolled, height))];
    }

private:
    [[nodiscard]] std::int64_t line_number(std::int64_t scrolled, int height) const {
        return (scrolled + shape_.grid_rows - height) / shape_.rows_per_line;
    }

    [[nodiscard]] std::size_t offset_of(std::int64_t line) const {
        return line % ring_lines_ * shape_.samples_per_line;
    }

    Shape shape_;
    std::int64_t ring_lines_;
    std::vector<Sample> samples_;
    std::int64_t next_line_ = 0;
};

} // namespace ember
