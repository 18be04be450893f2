#include "profile.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace ember {
namespace {

constexpr double share_margin = 0.005;
constexpr double flame_height_margin_percent = 1;

// Each of 256 levels holds a smaller share of the cells than the margin, and so could not fail.
constexpr int most_bins = 64;
constexpr int levels_per_wide_bin = 16;

// Counting levels does not vectorise, so a frame counts only some of its rows, in turn.
constexpr int histogram_row_stride = 4;

} // namespace

/// In levels. Under `rise`, a decay probability that is off by 0.01 moves a mean by twice this.
double heat_margin(const Rule& rule) {
    if (rule.levels() <= 16) {
        return 0.05;
    }
    return rule.levels() <= 64 ? 0.1 : 0.5;
}

Profile::Profile(const Rule& rule, Size grid)
    : rule_(rule), sums_by_height_(grid.height), cells_by_level_(256), tips_(grid.width) {}

void Profile::add(const Grid& grid) {
    std::ranges::fill(tips_, 0);
    for (int height = 1; height < grid.size().height; ++height) {
        add_row(height, grid.row(height));
    }
    tip_total_ += std::accumulate(tips_.begin(), tips_.end(), 0);
    ++frames_;
}

void Profile::add_row(int height, std::span<const Heat> row) {
    const std::span<std::uint16_t> tips = tips_;
    int heat = 0;
    int squares = 0;
    for (std::size_t x = 0; x < row.size(); ++x) {
        heat += row[x];
        squares += row[x] * row[x];
        tips[x] = row[x] > 0 ? static_cast<std::uint16_t>(height) : tips[x];
    }
    sums_by_height_[height].heat += heat;
    sums_by_height_[height].squares += squares;

    if ((height + frames_) % histogram_row_stride == 0) {
        for (const Heat level : row) {
            ++cells_by_level_[level];
        }
    }
}

void Profile::report(std::vector<Statistic>& statistics) const {
    const double cells_per_height = static_cast<double>(tips_.size()) * frames_;
    const auto per_cell = [&](std::int64_t sum) {
        return static_cast<double>(sum) / cells_per_height;
    };
    const auto for_each_height = [&](std::string_view family, auto measure) {
        for (int height = 1; height < std::ssize(sums_by_height_); ++height) {
            statistics.push_back({family, fmt::format("height {}", height), heat_margin(rule_),
                                  measure(sums_by_height_[height])});
        }
    };
    for_each_height("mean heat", [&](Sums sums) { return per_cell(sums.heat); });
    for_each_height("spread of heat", [&](Sums sums) {
        const double variance = per_cell(sums.squares) - std::pow(per_cell(sums.heat), 2);
        return std::sqrt(std::max(variance, 0.0));
    });

    const double counted = std::accumulate(cells_by_level_.begin(), cells_by_level_.end(), 0.0);
    const int bin_levels = rule_.levels() > most_bins ? levels_per_wide_bin : 1;
    for (int level = 0; level < rule_.levels(); level += bin_levels) {
        const std::span bin = std::span(cells_by_level_).subspan(level, bin_levels);
        const std::string name = bin_levels == 1
                                     ? fmt::format("level {}", level)
                                     : fmt::format("levels {}-{}", level, level + bin_levels - 1);
        statistics.push_back({"histogram", name, share_margin,
                              std::accumulate(bin.begin(), bin.end(), 0.0) / counted});
    }

    // Small differences of this logarithm are percentages. The source counts as a row of flame.
    statistics.push_back({"flame height", "in percent", flame_height_margin_percent,
                          100 * std::log(1 + per_cell(tip_total_))});
}

} // namespace ember
