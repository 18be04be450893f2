#pragma once

// Two one-sided tests (TOST) of equivalence, with Stein's two-stage sample: the first runs estimate
// the spread, which decides how many runs there are in all. Both error rates then hold whatever the
// true spread is.

#include <cstdint>
#include <span>
#include <string_view>

namespace ember {

/// The most often that a difference as large as its margin is called equivalent.
inline constexpr double false_pass_rate = 0.001;

/// The runs of the first stage.
inline constexpr int pilot_runs = 48;

/// From best to worst.
enum class Verdict : std::uint8_t {
    /// The interval lies inside the margins.
    equivalent,
    /// It reaches across one.
    inconclusive,
    /// It lies beyond one.
    different,
};

[[nodiscard]] std::string_view name_of(Verdict verdict);

struct EquivalenceTest {
    /// `differences` has one value for each independent run, and at least `pilot_runs`.
    EquivalenceTest(std::span<const double> differences, double allowed);

    double margin;
    double estimate;
    /// The standard deviation of the first stage.
    double spread;
    /// Each end is a one-sided confidence bound at `false_pass_rate`.
    double low;
    double high;

    [[nodiscard]] Verdict verdict() const;

    /// How often a true difference of 0 is not called equivalent, after this many runs.
    [[nodiscard]] double false_failure_rate(int runs) const;
};

} // namespace ember
