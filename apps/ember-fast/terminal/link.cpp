#include "terminal/link.hpp"

#include <algorithm>

namespace ember::app {
namespace {

// What to expect of a link that has carried only a few bytes so far.
constexpr double slowest_bytes_per_second = 20'000;

} // namespace

Seconds Link::has_room_at() const {
    if (in_flight_.size() < most_in_flight_) {
        return {};
    }
    return has_answered() ? last_activity_ + patience() : start_ + first_answer_time;
}

bool Link::is_mute(Seconds time) const {
    return !has_answered() && time >= start_ + first_answer_time;
}

Seconds Link::patience() const {
    double bytes = 0;
    for (const Fence& each : in_flight_) {
        bytes += each.bytes;
    }
    const Seconds at_last_rate = 2 * latency_ * bytes / bytes_answered_;
    return Seconds(1) + 2 * latency_ +
           std::min(at_last_rate, Seconds(bytes / slowest_bytes_per_second));
}

void Link::note_frame(std::size_t bytes, Seconds time) {
    if (in_flight_.size() < most_in_flight_) {
        retry_ = Retry::none;
    } else if (has_answered() && time >= has_room_at()) {
        // A stalled link delivers all its answers in the end. If the terminal answers and falls
        // silent again, the rest were lost.
        if (retry_ == Retry::answered) {
            in_flight_.clear();
        }
        retry_ = Retry::sent;
    }
    if (bytes_per_second_ > 0) {
        paid_until_ =
            std::max(paid_until_, time) + Seconds(static_cast<double>(bytes) / bytes_per_second_);
    }
}

void Link::note_fence(std::size_t bytes, Seconds time) {
    ++fences_sent_;
    in_flight_.push_back({.sent = time, .bytes = static_cast<double>(bytes + 1)});
    last_activity_ = time;
}

void Link::note_answer(Seconds time) {
    answers_ = std::min(answers_ + 1, fences_sent_);
    if (in_flight_.empty()) {
        return;
    }
    latency_ = time - in_flight_.front().sent;
    bytes_answered_ = in_flight_.front().bytes;
    if (retry_ == Retry::sent) {
        retry_ = Retry::answered;
    }
    in_flight_.pop_front();
    last_activity_ = time;
}

} // namespace ember::app
