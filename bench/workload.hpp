#pragma once

#include "clock.hpp"

#include <cstdint>

namespace ember::bench {

/// What timed iterations did. A workload adds to the parts that apply to it.
struct Tally {
    /// Only those that were really computed.
    std::int64_t cells = 0;
    /// What a probe of the CPU counts.
    std::int64_t operations = 0;
    /// Written for the terminal.
    std::int64_t bytes = 0;
    /// The stages of a frame.
    app::Seconds field{};
    app::Seconds step{};
    app::Seconds viewport{};
    app::Seconds encode{};
};

/// Something to time, in batches of iterations. An iteration is a step, a frame or a start.
class Workload {
public:
    Workload() = default;
    Workload(const Workload&) = delete;
    Workload& operator=(const Workload&) = delete;
    virtual ~Workload() = default;

    [[nodiscard]] virtual int iterations_per_batch() const { return 1; }

    /// Runs before each batch, with the clock stopped.
    virtual void get_ready() {}

    virtual void run_batch(Tally& tally) = 0;
};

} // namespace ember::bench
