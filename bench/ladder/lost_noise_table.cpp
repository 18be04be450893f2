// A vector source: compiled once for each instruction set. See cmake/VectorSource.cmake.

#include "vector_parts.hpp"

namespace ember::ladder {
namespace {

constexpr int table_draws = 256;

struct Table {
    /// The first draws come again at the end, so that a vector can start anywhere.
    std::uint8_t
        draws[table_draws + group_cells]; // NOLINT(modernize-avoid-c-arrays): as in LaneSalts
};

constexpr Table table = [] {
    Table made{};
    for (int place = 0; place < table_draws + group_cells; ++place) {
        made.draws[place] = static_cast<std::uint8_t>(derive_key(0, place % table_draws) % 9);
    }
    return made;
}();

} // namespace

template <class Arch> void NoiseTableRow<Arch>::run(RowJob job) {
    repeat_sides(job.below, job.width);
    // Each row starts somewhere else in the table, and goes round and round.
    const std::size_t start = job.key % table_draws;
    for (std::ptrdiff_t x = 0; x < job.width; x += Bytes<Arch>::size) {
        const auto draws = Bytes<Arch>::load_unaligned(&table.draws[(start + x) % table_draws]);
        risen(job.below + x, draws).store_aligned(job.row + x);
    }
}

template struct NoiseTableRow<xsimd::EMBER_ARCH>;

} // namespace ember::ladder
