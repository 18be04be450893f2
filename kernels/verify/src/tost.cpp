#include <ember/verify/tost.hpp>

#include <boost/math/distributions/students_t.hpp>
#include <boost/math/statistics/univariate_statistics.hpp>

#include <array>
#include <cmath>

namespace ember {
namespace {

using boost::math::statistics::mean;
using boost::math::statistics::sample_variance;

/// Of a mean's error, in standard errors. Only the first stage's runs estimate the spread.
boost::math::students_t error_distribution() {
    return {pilot_runs - 1};
}

double critical_value() {
    static const double value = quantile(complement(error_distribution(), false_pass_rate));
    return value;
}

} // namespace

std::string_view name_of(Verdict verdict) {
    constexpr std::array<std::string_view, 3> names{"equivalent", "inconclusive", "different"};
    return names.at(static_cast<std::size_t>(verdict));
}

EquivalenceTest::EquivalenceTest(std::span<const double> differences, double allowed)
    : margin(allowed), estimate(mean(differences.begin(), differences.end())),
      spread(std::sqrt(sample_variance(differences.begin(), differences.begin() + pilot_runs))) {
    const double reach = critical_value() * spread / std::sqrt(differences.size());
    low = estimate - reach;
    high = estimate + reach;
}

Verdict EquivalenceTest::verdict() const {
    if (low > -margin && high < margin) {
        return Verdict::equivalent;
    }
    return low > margin || high < -margin ? Verdict::different : Verdict::inconclusive;
}

double EquivalenceTest::false_failure_rate(int runs) const {
    if (spread == 0) {
        return 0;
    }
    // The test fails once the estimate strays so far that the interval touches a margin.
    const double room = margin * std::sqrt(runs) / spread - critical_value();
    return room > 0 ? 2 * cdf(complement(error_distribution(), room)) : 1;
}

} // namespace ember
