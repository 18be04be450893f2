#pragma once

#include <ember/verify/survey.hpp>

#include <cstdint>
#include <vector>

namespace ember {

/// For a mean of heat, in levels.
[[nodiscard]] double heat_margin(const Rule& rule);

/// How heat is distributed over many frames: by height, by level, and where the flames end.
class Profile {
public:
    Profile(const Rule& rule, Size grid);

    void add(const Grid& grid);
    void report(std::vector<Statistic>& statistics) const;

private:
    struct Sums {
        std::int64_t heat = 0;
        std::int64_t squares = 0;
    };

    void add_row(int height, std::span<const Heat> row);

    Rule rule_;
    int frames_ = 0;
    std::vector<Sums> sums_by_height_;
    std::vector<std::int64_t> cells_by_level_;
    /// The height of each column's highest lit cell, in the current frame.
    std::vector<std::uint16_t> tips_;
    std::int64_t tip_total_ = 0;
};

} // namespace ember
