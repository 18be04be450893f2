#pragma once

#include "controls/clock.hpp"

#include <ember/core/size.hpp>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace ember::app {

struct TermResult {
    std::string_view workload;
    std::int64_t bytes = 0;
    std::uint32_t crc32 = 0;
    /// For all the frames, sent without waiting.
    Seconds time{};
    /// For each frame, sent alone.
    std::vector<Seconds> latencies{};

    /// The least latency that this share of the frames stay within.
    [[nodiscard]] Seconds latency_within(double share) const;
};

struct TermResults {
    Size terminal;
    int frames = 0;
    std::vector<TermResult> workloads{};
};

[[nodiscard]] std::string table_of(const TermResults& results);
[[nodiscard]] std::string json_of(const TermResults& results);

} // namespace ember::app
