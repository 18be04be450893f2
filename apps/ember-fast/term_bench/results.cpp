#include "term_bench/results.hpp"

#include "term_bench/workloads.hpp"
#include "terminal/environment.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

namespace ember::app {
namespace {

struct Figures {
    Figures(const TermResult& result, int frames)
        : kilobytes(static_cast<double>(result.bytes) / frames / 1e3),
          megabytes_per_second(static_cast<double>(result.bytes) / result.time.count() / 1e6),
          frames_per_second(frames / result.time.count()),
          median_ms(1e3 * result.latency_within(0.5).count()),
          p99_ms(1e3 * result.latency_within(0.99).count()),
          checksum(fmt::format("{:08x}", result.crc32)) {}

    double kilobytes;
    double megabytes_per_second;
    double frames_per_second;
    double median_ms;
    double p99_ms;
    std::string checksum;
};

} // namespace

Seconds TermResult::latency_within(double share) const {
    std::vector<Seconds> sorted = latencies;
    std::ranges::sort(sorted);
    return sorted.at(std::lround(std::ceil(share * static_cast<double>(sorted.size()))) - 1);
}

std::string table_of(const TermResults& results) {
    std::string text = fmt::format("The PlayStation DOOM fire: {}x{}, {} frames, seed {}\n\n",
                                   results.terminal.width, results.terminal.height, results.frames,
                                   term_bench_seed);
    text += fmt::format("{:<17} {:>9} {:>8} {:>9} {:>10} {:>8} {:>9}\n", "workload", "kB/frame",
                        "MB/s", "frames/s", "median ms", "p99 ms", "CRC-32");
    for (const TermResult& result : results.workloads) {
        const Figures figures(result, results.frames);
        text += fmt::format("{:<17} {:>9.1f} {:>8.1f} {:>9.1f} {:>10.2f} {:>8.2f} {:>9}\n",
                            result.workload, figures.kilobytes, figures.megabytes_per_second,
                            figures.frames_per_second, figures.median_ms, figures.p99_ms,
                            figures.checksum);
    }
    return text + "\nThis measures parsing, not display. A frame counts once the terminal answers\n"
                  "the query after it, and it may never have been on the screen. The rates are\n"
                  "of frames sent back to back, and the latencies of frames sent one at a time.\n";
}

std::string json_of(const TermResults& results) {
    nlohmann::ordered_json all{{"term_bench_format", 1},
                               {"measures", "parsing, not display"},
                               {"term", environment_variable("TERM")},
                               {"columns", results.terminal.width},
                               {"rows", results.terminal.height},
                               {"frames", results.frames},
                               {"seed", term_bench_seed}};
    for (const TermResult& result : results.workloads) {
        const Figures figures(result, results.frames);
        all["workloads"].push_back({{"name", result.workload},
                                    {"bytes", result.bytes},
                                    {"crc32", figures.checksum},
                                    {"megabytes_per_second", figures.megabytes_per_second},
                                    {"frames_per_second", figures.frames_per_second},
                                    {"median_latency_ms", figures.median_ms},
                                    {"p99_latency_ms", figures.p99_ms}});
    }
    return all.dump(2, ' ', true, nlohmann::json::error_handler_t::replace) + "\n";
}

} // namespace ember::app
