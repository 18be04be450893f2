#pragma once

#include <chrono>
#include <limits>

namespace ember::app {

/// Floating point, so that "never" is simply infinity.
using Seconds = std::chrono::duration<double>;

inline constexpr Seconds never{std::numeric_limits<double>::infinity()};

/// The time since an arbitrary start. It never jumps.
inline Seconds now() {
    return std::chrono::steady_clock::now().time_since_epoch();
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
