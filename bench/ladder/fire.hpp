#pragma once

#include "row_functions.hpp"

#include <ember/core/isa.hpp>
#include <ember/core/rule.hpp>

#include <algorithm>
#include <cstdint>
#include <memory>
#include <span>

namespace ember::ladder {

/// A `rise` fire in a layout of its own. Height 0 is the source.
class Fire {
public:
    Fire() = default;
    Fire(const Fire&) = delete;
    Fire& operator=(const Fire&) = delete;
    virtual ~Fire() = default;

    virtual void step(std::uint64_t key) = 0;

    virtual void write_row(int height, std::span<const Heat> cells) = 0;
    virtual void read_row(int height, std::span<Heat> cells) = 0;

    /// Sets every cell to the top level.
    virtual void heat_throughout() = 0;
};

/// A fire with a byte for each cell.
class ByteFire : public Fire {
public:
    explicit ByteFire(Size size) : size_(size) {}

    [[nodiscard]] Size size() const { return size_; }
    virtual std::span<Heat> row(int height) = 0;

    void write_row(int height, std::span<const Heat> cells) final {
        std::ranges::copy(cells, row(height).begin());
    }
    void read_row(int height, std::span<Heat> cells) final {
        std::ranges::copy(row(height), cells.begin());
    }

    void heat_throughout() final {
        for (int height = 0; height < size_.height; ++height) {
            std::ranges::fill(row(height), rise_rule.top_level);
        }
    }

private:
    Size size_;
};

/// Reads one grid and writes another, in memory from the ordinary allocator.
[[nodiscard]] std::unique_ptr<Fire> make_two_grids(Size size, RowFunction update_row);

[[nodiscard]] std::unique_ptr<Fire> make_two_grids_on_huge_pages(Size size, RowFunction update_row);

[[nodiscard]] std::unique_ptr<Fire> make_in_place(Size size, RowFunction update_row);

/// The width must be a multiple of 64.
[[nodiscard]] std::unique_ptr<Fire> make_bit_planes(Size size, Isa isa);

} // namespace ember::ladder
