#include "fire.hpp"

#include <ember/core/arithmetic.hpp>

#include <xsimd/memory/xsimd_aligned_allocator.hpp>

#include <algorithm>
#include <vector>

namespace ember::ladder {
namespace {

class TwoGrids final : public Fire {
public:
    TwoGrids(Size size, RowFunction update_row)
        : size_(size), update_row_(update_row), before_(Grid::bytes_for(size)),
          after_(Grid::bytes_for(size)) {}

    void step(std::uint64_t key) override {
        for (int height = 1; height < size_.height; ++height) {
            update_row_({.below = row_in(before_, height - 1),
                         .row = row_in(after_, height),
                         .width = size_.width,
                         .key = derive_key(key, height)});
        }
        std::copy_n(row_in(before_, 0), size_.width, row_in(after_, 0));
        before_.swap(after_);
    }

    void write_row(int height, std::span<const Heat> cells) override {
        std::ranges::copy(cells, row_in(before_, height));
    }

    void read_row(int height, std::span<Heat> cells) override {
        std::copy_n(row_in(before_, height), size_.width, cells.begin());
    }

    void heat_throughout() override { std::ranges::fill(before_, rise_rule.top_level); }

private:
    using Memory = std::vector<Heat, xsimd::aligned_allocator<Heat, group_cells>>;

    Heat* row_in(Memory& memory, std::size_t height) const {
        return &memory[group_cells + height * padded_width(size_.width)];
    }

    Size size_;
    RowFunction update_row_;
    Memory before_;
    Memory after_;
};

} // namespace

std::unique_ptr<Fire> make_two_grids(Size size, RowFunction update_row) {
    return std::make_unique<TwoGrids>(size, update_row);
}

} // namespace ember::ladder
