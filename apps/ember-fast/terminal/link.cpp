#include "terminal/link.hpp"

#include <algorithm>

namespace ember::app {
namespace {

// With one, the link would idle while the answer travels. More would only wait in its buffers.
constexpr int most_in_flight = 2;

} // namespace

Seconds Link::ready_at() const {
    if (answers_owed() < most_in_flight) {
        return paid_until_;
    }
    return std::max(paid_until_,
                    has_answered_ ? last_activity_ + patience() : start_ + first_answer_time);
}

bool Link::is_mute(Seconds time) const {
    return !has_answered_ && time >= start_ + first_answer_time;
}

void Link::note_frame(std::size_t bytes, Seconds time) {
    if (answers_owed() < most_in_flight) {
        retry_ = Retry::none;
    } else if (has_answered_ && time >= ready_at()) {
        // A stalled link delivers all its answers in the end. If the terminal answers and falls
        // silent again, the rest were lost.
        if (retry_ == Retry::answered) {
            fences_.clear();
        }
        retry_ = Retry::sent;
    }
    if (bytes_per_second_ > 0) {
        paid_until_ = time + Seconds(static_cast<double>(bytes) / bytes_per_second_);
    }
}

void Link::note_fence(Seconds time) {
    fences_.push_back(time);
    last_activity_ = time;
}

void Link::note_answer(Seconds time) {
    if (fences_.empty()) {
        return;
    }
    latency_ = time - fences_.front();
    fences_.pop_front();
    last_activity_ = time;
    has_answered_ = true;
    if (retry_ == Retry::sent) {
        retry_ = Retry::answered;
    }
}

} // namespace ember::app
