#include "fire.hpp"
#include "ring.hpp"

#include <ember/core/arithmetic.hpp>

#include <algorithm>

namespace ember::ladder {
namespace {

class InPlace final : public Fire {
public:
    InPlace(Size size, RowFunction update_row)
        : size_(size), ring_(size.height), grid_({size.width, ring_.slots()}),
          update_row_(update_row) {}

    void step(std::uint64_t key) override {
        read_row(0, grid_.row(ring_.next_slot_of(0)));
        for (int height = 1; height < size_.height; ++height) {
            update_row_({.below = grid_.row(ring_.slot_of(height - 1)).data(),
                         .row = grid_.row(ring_.next_slot_of(height)).data(),
                         .width = size_.width,
                         .key = derive_key(key, height)});
        }
        ring_.finish_step();
    }

    void write_row(int height, std::span<const Heat> cells) override {
        std::ranges::copy(cells, grid_.row(ring_.slot_of(height)).begin());
    }

    void read_row(int height, std::span<Heat> cells) override {
        std::ranges::copy(grid_.row(ring_.slot_of(height)), cells.begin());
    }

    void heat_throughout() override {
        for (int slot = 0; slot < ring_.slots(); ++slot) {
            std::ranges::fill(grid_.row(slot), rise_rule.top_level);
        }
    }

private:
    Size size_;
    Ring ring_;
    /// It asks the system for huge pages.
    Grid grid_;
    RowFunction update_row_;
};

} // namespace

std::unique_ptr<Fire> make_in_place(Size size, RowFunction update_row) {
    return std::make_unique<InPlace>(size, update_row);
}

} // namespace ember::ladder
