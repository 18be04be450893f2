#include "terminal/link.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include <algorithm>

namespace ember::test {
namespace {

using app::Seconds;

constexpr int frame_bytes = 130'000;

/// A link with a buffer that never fills.
struct Network {
    double bytes_per_second = 1e6;
    Seconds delay{0.05};
    /// From the fifth second, for so long, nothing moves or answers get lost.
    Seconds stall{};
    Seconds loss{};
};

struct Traffic {
    double bytes_per_second = 0;
    Seconds worst_lag{};
    /// At any time.
    int most_in_flight = 0;
};

/// Offers 60 frames a second for two minutes of simulated time, and measures the second half.
Traffic simulate(const Network& network, double limit = 0) {
    constexpr Seconds trouble{5};
    constexpr Seconds half{60};
    app::Link link(limit, {});
    link.note_fence(10, {});
    std::deque answers{2 * network.delay};
    Seconds busy_until{};
    Seconds next_frame{};
    Traffic traffic;
    for (Seconds time{}; time < 2 * half; time += Seconds(0.001)) {
        for (; !answers.empty() && answers.front() <= time; answers.pop_front()) {
            if (time < trouble || time >= trouble + network.loss) {
                link.note_answer(time);
            }
        }
        if (time < std::max(link.ready_at(), next_frame)) {
            continue;
        }
        next_frame = time + Seconds(1.0 / 60);
        const bool is_stalled = time >= trouble && time < trouble + network.stall;
        busy_until = std::max(busy_until, is_stalled ? trouble + network.stall : time) +
                     Seconds(frame_bytes / network.bytes_per_second);
        link.note_frame(frame_bytes, time);
        if (!link.is_mute(time)) {
            link.note_fence(frame_bytes, time);
            answers.push_back(busy_until + 2 * network.delay);
        }
        if (network.loss == Seconds::zero()) {
            REQUIRE(link.answers_owed() == std::ssize(answers));
        }
        traffic.most_in_flight = std::max(traffic.most_in_flight, link.answers_owed());
        if (time >= half) {
            traffic.bytes_per_second += frame_bytes / half.count();
            traffic.worst_lag = std::max(traffic.worst_lag, busy_until + network.delay - time);
        }
    }
    return traffic;
}

} // namespace

TEST_CASE("a slow link stays full, and lags by under two frames and 100 ms", "[link]") {
    const Network network =
        GENERATE(Network{}, Network{.bytes_per_second = 1e5}, Network{.stall = Seconds(10)},
                 Network{.loss = Seconds(0.5)}, Network{.loss = Seconds(4)});
    CAPTURE(network.bytes_per_second, network.stall, network.loss);
    const Traffic traffic = simulate(network);
    CHECK(traffic.bytes_per_second > 0.9 * network.bytes_per_second);
    CHECK(traffic.worst_lag.count() < 2 * frame_bytes / network.bytes_per_second + 0.1);
}

TEST_CASE("a frame that takes seconds is not taken for lost", "[link]") {
    CHECK(simulate({.bytes_per_second = 40'000}).most_in_flight == 2);
}

TEST_CASE("a terminal whose first answer comes late is paced from then on", "[link]") {
    CHECK(simulate({.delay = Seconds(0.3)}).worst_lag.count() < 0.6);
}

TEST_CASE("a fast terminal and a mute one get every frame, up to the limit", "[link]") {
    const Network network{.bytes_per_second = 1e9, .delay = Seconds(GENERATE(0.001, 1e9))};
    CHECK(simulate(network).bytes_per_second > 58 * frame_bytes);

    const double limited = simulate(network, 800'000).bytes_per_second;
    CHECK(limited > 780'000);
    CHECK(limited < 805'000);
}

} // namespace ember::test
