#include "correlations.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace ember {
namespace {

constexpr double correlation_margin = 0.01;
constexpr int probe_count = 6;

/// From a cell to the one that it is compared with.
struct Offset {
    int right = 0;
    int down = 0;
    int frames_ago = 0;
};

struct Measure {
    std::string_view family;
    std::string_view name;
    Offset offset;
    /// Reports the correlation at the offset less that at its mirror image.
    bool against_mirror = false;
};

constexpr std::array measures{
    Measure{"lean", "in a frame", {.right = 1, .down = 1}, true},
    Measure{"lean", "over a step", {.right = 1, .down = 1, .frames_ago = 1}, true},
    Measure{"correlation across", "1 cell", {.right = 1}},
    Measure{"correlation across", "2 cells", {.right = 2}},
    Measure{"correlation across", "3 cells", {.right = 3}},
    // A generator's half word and word, and the three widths of vector.
    Measure{"correlation of lanes", "4 cells", {.right = 4}},
    Measure{"correlation of lanes", "8 cells", {.right = 8}},
    Measure{"correlation of lanes", "16 cells", {.right = 16}},
    Measure{"correlation of lanes", "32 cells", {.right = 32}},
    Measure{"correlation of lanes", "64 cells", {.right = 64}},
    Measure{"correlation upward", "in a frame", {.down = 1}},
    Measure{"correlation upward", "over a step", {.down = 1, .frames_ago = 1}},
    Measure{"correlation in time", "over a step", {.frames_ago = 1}},
};

constexpr int farthest_right = 64;

} // namespace

double Correlations::Sums::correlation() const {
    const double scale = std::sqrt(own_variation * other_variation);
    return scale > 0 ? covariation / scale : 0;
}

Correlations::Correlations(Signal signal, Size grid)
    : signal_(signal), width_(grid.width), sums_(measures.size()) {
    for (int probe = 1; probe <= probe_count; ++probe) {
        // The top of the grid is nearly cold, and would add little.
        probes_.push_back({.height = grid.height * probe / (probe_count + 2), .lines = {}});
    }
}

void Correlations::add(const Grid& grid) {
    for (Probe& probe : probes_) {
        std::swap(probe.lines[0], probe.lines[1]);
        read(grid.row(probe.height), probe.lines[0][0]);
        read(grid.row(probe.height - 1), probe.lines[0][1]);
        if (has_last_frame_) {
            add_products(probe);
        }
    }
    has_last_frame_ = true;
}

void Correlations::read(std::span<const Heat> row, Line& line) const {
    line.values.assign(row.begin(), row.end());
    if (signal_ == Signal::grain) {
        std::ranges::transform(
            row.subspan(1), row, line.values.begin() + 1,
            [](Heat own, Heat left) { return static_cast<std::int16_t>(own - left); });
        line.values[0] = static_cast<std::int16_t>(row.front() - row.back());
    }
    line.sum = std::accumulate(line.values.begin(), line.values.end(), 0);
    line.values.resize(width_ + farthest_right);
    std::copy_n(line.values.begin(), farthest_right, line.values.begin() + width_);
    line.variation = covariation(line, line, 0);
}

void Correlations::add_products(const Probe& probe) {
    const Line& own = probe.lines[0][0];
    for (std::size_t index = 0; index < measures.size(); ++index) {
        const Measure& measure = measures.at(index);
        const Line& other = probe.lines.at(measure.offset.frames_ago).at(measure.offset.down);
        Sums& sums = sums_[index];
        sums.covariation += covariation(own, other, measure.offset.right);
        if (measure.against_mirror) {
            sums.covariation -= covariation(other, own, measure.offset.right);
        }
        sums.own_variation += own.variation;
        sums.other_variation += other.variation;
    }
}

double Correlations::covariation(const Line& left, const Line& right, int distance) const {
    const int products = std::inner_product(left.values.begin(), left.values.begin() + width_,
                                            right.values.begin() + distance, 0);
    return products - left.sum * right.sum / width_;
}

void Correlations::report(std::vector<Statistic>& statistics) const {
    for (std::size_t index = 0; index < measures.size(); ++index) {
        const Measure& measure = measures.at(index);
        const std::string_view signal = signal_ == Signal::heat ? "heat" : "grain";
        statistics.push_back({measure.family, fmt::format("{}, {}", signal, measure.name),
                              correlation_margin, sums_[index].correlation()});
    }
}

} // namespace ember
