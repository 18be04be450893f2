#pragma once

#include <algorithm>
#include <chrono>
#include <cmath>
#include <limits>

namespace ember::app {

/// Floating point, so that "never" is simply infinity.
using Seconds = std::chrono::duration<double>;

inline constexpr Seconds never{std::numeric_limits<double>::infinity()};

/// The time since an arbitrary start. It never jumps.
inline Seconds now() {
    return std::chrono::steady_clock::now().time_since_epoch();
}

/// As a time-out for `poll` and its kin: rounded up, and within what an `int` holds.
inline int milliseconds_until(Seconds deadline) {
    constexpr double longest = std::numeric_limits<int>::max();
    return static_cast<int>(std::clamp(std::ceil(1000 * (deadline - now()).count()), 0.0, longest));
}

/// Adds its own lifetime to a total.
class Stopwatch {
public:
    explicit Stopwatch(Seconds& total) : total_(total) {}
    Stopwatch(const Stopwatch&) = delete;
    Stopwatch& operator=(const Stopwatch&) = delete;
    ~Stopwatch() { total_ += now() - start_; }

private:
    Seconds& total_;
    Seconds start_ = now();
};

} // namespace ember::app
