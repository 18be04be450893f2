#include "fire.hpp"

#include <ember/core/arithmetic.hpp>

#include <xsimd/memory/xsimd_aligned_allocator.hpp>

#include <utility>
#include <vector>

namespace ember::ladder {
namespace {

/// Laid out like a `Grid`, in memory from the ordinary allocator.
class PlainGrid {
public:
    explicit PlainGrid(Size size) : width_(size.width), memory_(Grid::bytes_for(size)) {}

    std::span<Heat> row(std::size_t height) {
        return std::span(memory_).subspan(group_cells + height * padded_width(width_), width_);
    }

private:
    int width_;
    std::vector<Heat, xsimd::aligned_allocator<Heat, group_cells>> memory_;
};

template <class AnyGrid> class TwoGrids final : public ByteFire {
public:
    TwoGrids(Size size, RowFunction update_row)
        : ByteFire(size), update_row_(update_row), before_(size), after_(size) {}

    void step(std::uint64_t key) override {
        read_row(0, after_.row(0));
        for (int height = 1; height < size().height; ++height) {
            update_row_({.below = before_.row(height - 1).data(),
                         .row = after_.row(height).data(),
                         .width = size().width,
                         .key = derive_key(key, height)});
        }
        std::swap(before_, after_);
    }

    std::span<Heat> row(int height) override { return before_.row(height); }

private:
    RowFunction update_row_;
    AnyGrid before_;
    AnyGrid after_;
};

} // namespace

std::unique_ptr<Fire> make_two_grids(Size size, RowFunction update_row) {
    return std::make_unique<TwoGrids<PlainGrid>>(size, update_row);
}

std::unique_ptr<Fire> make_two_grids_on_huge_pages(Size size, RowFunction update_row) {
    return std::make_unique<TwoGrids<Grid>>(size, update_row);
}

} // namespace ember::ladder
