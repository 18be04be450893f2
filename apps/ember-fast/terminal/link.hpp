#pragma once

#include "controls/clock.hpp"

#include <cstddef>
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

    /// 0 bytes a second is no limit.
    Link(double bytes_per_second, Seconds start)
        : bytes_per_second_(bytes_per_second), start_(start) {}

    [[nodiscard]] Seconds ready_at() const;
    [[nodiscard]] bool is_mute(Seconds time) const;

    void note_frame(std::size_t bytes, Seconds time);
    void note_fence(Seconds time);
    void note_answer(Seconds time);

    [[nodiscard]] int answers_owed() const { return static_cast<int>(fences_.size()); }
    [[nodiscard]] bool has_answered() const { return has_answered_; }

    /// A silence this long means that something is wrong.
    [[nodiscard]] Seconds patience() const { return Seconds(1) + 2 * latency_; }

private:
    /// After a silence, one frame goes out all the same.
    enum class Retry : std::uint8_t { none, sent, answered };

    double bytes_per_second_;
    Seconds start_;
    Seconds paid_until_{};
    /// When each unanswered fence was sent.
    std::deque<Seconds> fences_;
    Seconds last_activity_{};
    Seconds latency_{};
    bool has_answered_ = false;
    Retry retry_ = Retry::none;
};

} // namespace ember::app
