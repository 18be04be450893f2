#include <ember/core/arithmetic.hpp>
#include <ember/core/grid.hpp>

#include <sys/mman.h>

#include <algorithm>
#include <cstring>
#include <new>
#include <stdexcept>
#include <string>

namespace ember {
namespace {

Size checked(Size size) {
    if (std::min(size.width, size.height) < 1 || std::max(size.width, size.height) > max_side) {
        throw std::invalid_argument("a grid's sides go from 1 to " + std::to_string(max_side));
    }
    return size;
}

// Fresh pages are already zero and cost nothing until touched, so a huge grid opens at once.
Heat* map_cold_pages(std::size_t bytes) {
    void* memory = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED) {
        throw std::bad_alloc();
    }
#ifdef MADV_HUGEPAGE
    // Only a hint. Small pages cost a TLB miss every 4096 cells.
    madvise(memory, bytes, MADV_HUGEPAGE);
#endif
    return static_cast<Heat*>(memory);
}

} // namespace

// A row is cold if its first cell is, and every cell equals the next. `memcmp` is vectorised.
bool is_cold(std::span<const Heat> row) {
    return row[0] == 0 && std::memcmp(row.data(), row.data() + 1, row.size() - 1) == 0;
}

Grid::Grid(Size size)
    : memory_{map_cold_pages(bytes_for(checked(size))),
              Unmap{static_cast<std::size_t>(bytes_for(size))}},
      view_(memory_.get() + group_cells, size) {}

std::int64_t Grid::bytes_for(Size size) {
    return group_cells + std::int64_t{padded_width(size.width)} * size.height;
}

void Grid::lift(int rows) {
    const int ring_rows = size().height - 1;
    if (ring_rows > 0) {
        view_.ring_offset_ = wrap(view_.ring_offset_ - rows, ring_rows);
    }
}

void Grid::Unmap::operator()(Heat* memory) const {
    munmap(memory, bytes);
}

} // namespace ember
