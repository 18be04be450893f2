// A vector source: compiled once for each instruction set. See cmake/VectorSource.cmake.

#include "vector_parts.hpp"

namespace ember::ladder {
namespace {

constexpr int table_draws = 4096;

struct alignas(group_cells) Table {
    std::uint8_t draws[table_draws]; // NOLINT(modernize-avoid-c-arrays): as in LaneSalts
};

constexpr Table table = [] {
    Table made{};
    for (int place = 0; place < table_draws; ++place) {
        made.draws[place] = static_cast<std::uint8_t>(derive_key(0, place) % 9);
    }
    return made;
}();

} // namespace

template <class Arch> void NoiseTableRow<Arch>::run(RowJob job) {
    repeat_sides(job.below, job.width);
    // Each row starts at a random cache line of the table, and goes round and round.
    const std::size_t start = job.key * group_cells;
    for (std::ptrdiff_t x = 0; x < job.width; x += Bytes<Arch>::size) {
        const auto draws = Bytes<Arch>::load_aligned(&table.draws[(start + x) % table_draws]);
        risen(job.below + x, draws).store_aligned(job.row + x);
    }
}

template struct NoiseTableRow<xsimd::EMBER_ARCH>;

} // namespace ember::ladder
