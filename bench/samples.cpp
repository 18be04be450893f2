#include "samples.hpp"

#include "runner.hpp"

#include <boost/math/statistics/univariate_statistics.hpp>

#include <algorithm>
#include <cmath>
#include <iostream>
#include <set>

namespace ember::bench {

std::map<std::string, Samples> samples_by_name(const std::vector<Run>& runs) {
    std::map<std::string, Samples> all;
    for (const Run& run : runs) {
        Samples& samples = all[run.run_name.function_name];
        samples.note = run.skip_message.empty() ? run.report_label : run.skip_message;
        if (!run.skip_message.empty()) {
            continue;
        }
        samples.milliseconds.push_back(run.real_accumulated_time * 1e3 /
                                       static_cast<double>(run.iterations));
        if (const auto rate = run.counters.find("cells_per_second"); rate != run.counters.end()) {
            samples.cells_per_second.push_back(rate->second);
        }
    }
    return all;
}

double median(std::vector<double> values) {
    return values.empty() ? 0 : boost::math::statistics::median(values);
}

std::string figure(double value) {
    if (value == 0) {
        return "";
    }
    const int decimals = 2 - static_cast<int>(std::floor(std::log10(value)));
    return fmt::format("{:.{}f}", value, std::clamp(decimals, 0, 6));
}

int conclude(const std::vector<Run>& runs) {
    std::set<std::string> failures;
    for (const Run& run : runs) {
        if (run.report_label == verdict::failed) {
            failures.insert(run.run_name.function_name + " failed verification");
        } else if (run.skipped == benchmark::internal::SkippedWithError) {
            failures.insert(run.run_name.function_name + " failed: " + run.skip_message);
        }
    }
    for (const std::string& failure : failures) {
        std::cerr << failure << '\n';
    }
    if (stop_signal() != 0) {
        std::cerr << "interrupted: only the rows that had finished are kept\n";
        return 128 + stop_signal();
    }
    return failures.empty() ? 0 : 1;
}

} // namespace ember::bench
