#pragma once

#include "controls/clock.hpp"

#include <cstdint>
#include <stdexcept>

namespace ember::bench {

/// What timed iterations did. A workload adds to the parts that apply to it.
struct Tally {
    /// Only those that were really computed.
    std::int64_t cells = 0;
    /// What a probe of the CPU counts.
    std::int64_t operations = 0;
    /// Written for the terminal.
    std::int64_t bytes = 0;
    /// Of another process.
    std::int64_t instructions = 0;
    app::Seconds cpu{};
    /// From a frame's first byte leaving to its last byte arriving.
    app::Seconds lag{};
    /// The stages of a frame.
    app::Seconds field{};
    app::Seconds step{};
    app::Seconds viewport{};
    app::Seconds encode{};
};

/// A workload throws it if this machine cannot run it. Its row is then skipped.
struct Unavailable : std::runtime_error {
    using std::runtime_error::runtime_error;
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
