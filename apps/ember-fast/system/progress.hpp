#pragma once

#include "controls/clock.hpp"

#include <unistd.h>

#include <cstdio>
#include <string>
#include <utility>

namespace ember::app {

/// Shows on stderr what is going on: a line for each task, or on a terminal one that is rewritten.
class Progress {
public:
    void begin(const std::string& task) {
        task_ = task;
        show(is_terminal_ ? task_ : task_ + "\n");
    }

    /// Only a terminal gets the detail.
    void update(const std::string& detail) const {
        if (is_terminal_) {
            show(task_ + ": " + detail);
        }
    }

    void clear() const { show(""); }
    [[nodiscard]] bool is_terminal() const { return is_terminal_; }

private:
    void show(const std::string& text) const {
        // A line that wrapped could not be rewritten, so wrapping is off while it is drawn.
        const std::string line = is_terminal_ ? "\r\x1b[K\x1b[?7l" + text + "\x1b[?7h" : text;
        std::fputs(line.c_str(), stderr);
    }

    bool is_terminal_ = isatty(STDERR_FILENO) != 0;
    std::string task_;
};

/// For work that may be over at once: it shows only on a terminal, and ten times a second.
class QuietProgress {
public:
    QuietProgress() = default;
    QuietProgress(const QuietProgress&) = delete;
    QuietProgress& operator=(const QuietProgress&) = delete;
    ~QuietProgress() { end(); }

    template <class Describe> void show(Describe describe) {
        if (progress_.is_terminal() && now() >= next_time_) {
            progress_.begin(describe());
            next_time_ = now() + Seconds(0.1);
        }
    }

    void end() {
        if (std::exchange(next_time_, never) != never) {
            progress_.clear();
        }
    }

private:
    Progress progress_;
    Seconds next_time_{};
};

} // namespace ember::app
