#include "controls/pacer.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>

namespace ember::test {
namespace {

using app::Seconds;
using Catch::Matchers::WithinRel;

struct Rates {
    double steps = 0;
    double draws = 0;
};

/// The live loop on a simulated clock.
Rates simulate(double rate, double step_seconds, double draw_seconds) {
    Seconds time{};
    app::Pacer pacer(rate, time);
    Rates counts;
    while (time < Seconds(100)) {
        do {
            time += Seconds(step_seconds);
            pacer.note_step(time);
            ++counts.steps;
        } while (pacer.should_drop_frame(time));
        pacer.note_draw(time, time + Seconds(draw_seconds));
        time = std::max(time + Seconds(draw_seconds), pacer.next_step_due());
        ++counts.draws;
    }
    return {counts.steps / time.count(), counts.draws / time.count()};
}

} // namespace

TEST_CASE("with time to spare, every frame is drawn at the rate asked for", "[pacer]") {
    const Rates rates = simulate(60, 0.001, 0.002);
    CHECK_THAT(rates.steps, WithinRel(60, 0.001));
    CHECK(rates.draws == rates.steps);
}

TEST_CASE("a slow terminal drops frames, and the fire keeps its speed", "[pacer]") {
    const Rates rates = simulate(60, 0.001, 0.2);
    CHECK_THAT(rates.steps, WithinRel(60, 0.01));
    CHECK(rates.draws > 4);
}

TEST_CASE("slow steps are still shown", "[pacer]") {
    CHECK(simulate(60, 0.5, 0.002).draws > 0.95);
    CHECK(simulate(60, 0.020, 0.002).draws > 40);
}

TEST_CASE("unpaced, nothing waits and nothing is dropped", "[pacer]") {
    const Rates rates = simulate(0, 0.001, 0.004);
    CHECK_THAT(rates.steps, WithinRel(200, 0.001));
    CHECK(rates.draws == rates.steps);
}

TEST_CASE("a pause leaves no steps to catch up on", "[pacer]") {
    app::Pacer pacer(60, Seconds(0));
    pacer.resume(Seconds(30));
    CHECK(pacer.next_step_due() == Seconds(30));
}

} // namespace ember::test
