#pragma once

#include "controls/clock.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <deque>

namespace ember::app {

/// Decides when the terminal can take another frame.
///
/// `write` returns as soon as some buffer has the bytes, and buffers on the way can hold seconds of
/// frames. So each frame ends in a fence: a query that the terminal answers when it gets that far.
class Link {
public:
    /// A terminal that has not answered by then is taken to be mute, until it does.
    static constexpr Seconds first_answer_time{0.15};

    /// With one, the link would idle while the answer travels. More would only wait in its buffers.
    static constexpr std::size_t usually_in_flight = 2;

    /// 0 bytes a second is no limit.
    Link(double bytes_per_second, Seconds start)
        : bytes_per_second_(bytes_per_second), start_(start) {}

    void set_most_in_flight(std::size_t frames) { most_in_flight_ = frames; }

    /// When there is room for a frame, and when it is within the limit too.
    [[nodiscard]] Seconds has_room_at() const;
    [[nodiscard]] Seconds ready_at() const { return std::max(has_room_at(), paid_until_); }
    [[nodiscard]] bool is_mute(Seconds time) const;

    void note_frame(std::size_t bytes, Seconds time);
    /// `bytes` went before it.
    void note_fence(std::size_t bytes, Seconds time);
    void note_answer(Seconds time);

    [[nodiscard]] std::int64_t fences_sent() const { return fences_sent_; }
    [[nodiscard]] std::int64_t answers() const { return answers_; }
    [[nodiscard]] int answers_owed() const { return static_cast<int>(fences_sent_ - answers_); }
    [[nodiscard]] bool has_answered() const { return answers_ > 0; }

    /// A silence this long means that something is wrong.
    [[nodiscard]] Seconds patience() const;

private:
    /// After a silence, one frame goes out all the same.
    enum class Retry : std::uint8_t { none, sent, answered };

    struct Fence {
        Seconds sent;
        double bytes;
    };

    double bytes_per_second_;
    Seconds start_;
    std::size_t most_in_flight_ = usually_in_flight;
    Seconds paid_until_{};
    std::int64_t fences_sent_ = 0;
    std::int64_t answers_ = 0;
    /// The unanswered fences, but for those that seem lost.
    std::deque<Fence> in_flight_;
    Seconds last_activity_{};
    /// Of the last fence that was answered.
    Seconds latency_{};
    double bytes_answered_ = 1;
    Retry retry_ = Retry::none;
};

} // namespace ember::app
