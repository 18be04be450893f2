#pragma once

#include "row_job.hpp"

#include <ember/core/kernel.hpp>

#include <cstdint>

namespace ember::simd {

template <class Arch> struct SweepRows {
    /// `first_job` has what all rows share, and the step's `underneath` as its `below`. Returns the
    /// height at which the sweep stopped.
    static int run(const Step& step, const RowJob& first_job);
};

// A sweep calls these. They use the standard library, and so are compiled outside it.

/// `below`, or a copy that a gust has moved by one cell.
const Heat* moved_by_wind(const Step& step, std::uint64_t row_key, const Heat* below);

bool is_out_of_heat(const Step& step, int height, const Heat* below);

} // namespace ember::simd
