#include "fire.hpp"
#include "ring.hpp"

#include <ember/core/arithmetic.hpp>

namespace ember::ladder {
namespace {

class InPlace final : public ByteFire {
public:
    InPlace(Size size, RowFunction update_row)
        : ByteFire(size), ring_(size.height), grid_({size.width, ring_.slots()}),
          update_row_(update_row) {}

    void step(std::uint64_t key) override {
        read_row(0, grid_.row(ring_.next_slot_of(0)));
        for (int height = 1; height < size().height; ++height) {
            update_row_({.below = row(height - 1).data(),
                         .row = grid_.row(ring_.next_slot_of(height)).data(),
                         .width = size().width,
                         .key = derive_key(key, height)});
        }
        ring_.finish_step();
    }

    std::span<Heat> row(int height) override { return grid_.row(ring_.slot_of(height)); }

private:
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
