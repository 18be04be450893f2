#include "bit_planes.hpp"

#include "fire.hpp"
#include "ring.hpp"

#include <ember/core/arithmetic.hpp>
#include <ember/core/dispatch.hpp>

#include <algorithm>
#include <stdexcept>

namespace ember::ladder {
namespace {

constexpr int cells_per_word = 64;
constexpr int word_bytes = sizeof(std::uint64_t);

class BitPlanes final : public Fire {
public:
    BitPlanes(Size size, Isa isa)
        : height_(size.height), words_(size.width / cells_per_word), ring_(size.height),
          planes_({words_ * word_bytes, ring_.slots() * heat_planes}),
          update_row_(dispatch<BitPlanesRow>(isa)) {}

    /// In place, as in rung 7.
    void step(std::uint64_t key) override {
        const std::ptrdiff_t stride = plane_in(0, 1) - plane_in(0, 0);
        for (int plane = 0; plane < heat_planes; ++plane) {
            std::copy_n(plane_in(ring_.slot_of(0), plane), words_,
                        plane_in(ring_.next_slot_of(0), plane));
        }
        for (int height = 1; height < height_; ++height) {
            update_row_({.below = plane_in(ring_.slot_of(height - 1), 0),
                         .row = plane_in(ring_.next_slot_of(height), 0),
                         .words = words_,
                         .stride = stride,
                         .key = derive_key(key, height)});
        }
        ring_.finish_step();
    }

    void write_row(int height, std::span<const Heat> cells) override {
        for (int plane = 0; plane < heat_planes; ++plane) {
            const std::span<std::uint64_t> words(plane_in(ring_.slot_of(height), plane), words_);
            std::ranges::fill(words, 0);
            for (std::size_t bit = 0; bit < cells_per_word; ++bit) {
                for (std::size_t word = 0; word < words.size(); ++word) {
                    words[word] |= (std::uint64_t{cells[bit * words.size() + word]} >> plane & 1)
                                   << bit;
                }
            }
        }
    }

    void read_row(int height, std::span<Heat> cells) override {
        std::ranges::fill(cells, 0);
        for (int plane = 0; plane < heat_planes; ++plane) {
            const std::span<const std::uint64_t> words(plane_in(ring_.slot_of(height), plane),
                                                       words_);
            for (std::size_t bit = 0; bit < cells_per_word; ++bit) {
                for (std::size_t word = 0; word < words.size(); ++word) {
                    cells[bit * words.size() + word] |=
                        static_cast<Heat>((words[word] >> bit & 1) << plane);
                }
            }
        }
    }

    void heat_throughout() override {
        for (int plane = 0; plane < planes_.size().height; ++plane) {
            std::ranges::fill(planes_.row(plane), 0xFF);
        }
    }

private:
    std::uint64_t* plane_in(int slot, int plane) {
        return reinterpret_cast<std::uint64_t*>(planes_.row(slot * heat_planes + plane).data());
    }

    int height_;
    int words_;
    Ring ring_;
    /// Each row of it is one plane, which so gets huge pages and padding.
    Grid planes_;
    void (*update_row_)(PlanesJob);
};

} // namespace

std::unique_ptr<Fire> make_bit_planes(Size size, Isa isa) {
    if (size.width % cells_per_word != 0) {
        throw std::invalid_argument("bit planes need a width that is a multiple of 64");
    }
    return std::make_unique<BitPlanes>(size, isa);
}

} // namespace ember::ladder
