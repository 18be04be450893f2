#pragma once

#include <ember/verify/survey.hpp>

#include <array>
#include <cstdint>
#include <vector>

namespace ember {

/// How alike cells are at fixed offsets in space and time, pooled over a few heights.
class Correlations {
public:
    enum class Signal : std::uint8_t {
        heat,
        /// A cell's heat less its left neighbour's. That removes the flames' broad shapes, under
        /// which a fault in the draws would hide.
        grain,
    };

    Correlations(Signal signal, Size grid);

    /// Takes consecutive frames.
    void add(const Grid& grid);
    void report(std::vector<Statistic>& statistics) const;

private:
    /// The signal along a row, and then its start again, so that offsets can wrap.
    struct Line {
        std::vector<std::int16_t> values;
        double sum = 0;
        /// The sum of squared deviations from the line's mean.
        double variation = 0;
    };

    /// One height and the row underneath it, in this frame and the last: `lines[frames_ago][down]`.
    struct Probe {
        int height;
        std::array<std::array<Line, 2>, 2> lines;
    };

    struct Sums {
        double covariation = 0;
        double own_variation = 0;
        double other_variation = 0;

        [[nodiscard]] double correlation() const;
    };

    void read(std::span<const Heat> row, Line& line) const;
    void add_products(const Probe& probe);
    [[nodiscard]] double covariation(const Line& left, const Line& right, int distance) const;

    Signal signal_;
    int width_;
    bool has_last_frame_ = false;
    std::vector<Probe> probes_;
    /// One for each offset that is measured.
    std::vector<Sums> sums_;
};

} // namespace ember
