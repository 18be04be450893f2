#pragma once

#include "terminal/abilities.hpp"
#include "terminal/full_screen.hpp"
#include "terminal/link.hpp"

#include <ember/render/image_encoders.hpp>

#include <optional>
#include <string_view>
#include <vector>

namespace ember::app {

/// The window of the terminal on standard output. Its characters have no size if it tells none.
[[nodiscard]] Window measure_window();

/// A conversation with the terminal on standard output, which it holds while it lives.
///
/// Nothing waits for a query. Frames start with what is safe everywhere, and the abilities grow as
/// the answers come in.
class Terminal {
public:
    struct Events {
        /// Keys and the mouse.
        std::vector<InputEvent> gestures;
        /// Whether what was drawn may be gone, even if the window's size is the same.
        bool needs_repaint = false;
        Seconds time_suspended{};
    };

    /// 0 bytes a second is no limit.
    Terminal(FullScreen::Features features, double bytes_per_second);

    /// Sleeps until `deadline`, an event, an answer or `TerminalSignals::wake_up`.
    [[nodiscard]] Events wait_until(Seconds deadline);

    /// Sends a frame as one update. Wait for `link().ready_at()` first.
    void show(std::string_view frame);

    /// Removes all text and images.
    void clear();

    /// Sends these bytes and a fence, whatever the link's state.
    void send_fenced(std::string_view bytes);

    void set_most_in_flight(std::size_t frames) { link_.set_most_in_flight(frames); }
    void ask_about_background();

    /// Only the first call asks. It clears the screen.
    void ask_about_graphics();
    /// Whether the abilities now include the answers.
    [[nodiscard]] bool knows_graphics() const { return knows_graphics_; }

    /// Whether the terminal has gone, or a signal has asked the program to stop.
    [[nodiscard]] bool is_closing() const { return has_gone_ || stop_requested(); }
    [[nodiscard]] const Abilities& abilities() const { return abilities_; }
    [[nodiscard]] const Link& link() const { return link_; }

private:
    void take_screen();
    void send_graphics_queries();
    void note_fence(std::size_t bytes);
    void note_reply(const Reply& reply);
    void tell_input_of_debt();

    FullScreen::Features features_;
    double bytes_per_second_;
    GracefulStop graceful_stop_;
    TerminalSignals signals_;
    Input input_;
    std::optional<FullScreen> screen_;
    Link link_;
    Abilities abilities_;
    bool can_ask_ = false;
    bool has_gone_ = false;
    Seconds first_answer_deadline_{};
    bool wants_graphics_ = false;
    bool knows_graphics_ = false;
    /// The number of the fence after the graphics queries.
    std::int64_t graphics_fence_ = 0;
};

} // namespace ember::app
