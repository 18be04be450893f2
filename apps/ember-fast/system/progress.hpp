#pragma once

#include <unistd.h>

#include <cstdio>
#include <string>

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

private:
    void show(const std::string& text) const {
        // A line that wrapped could not be rewritten, so wrapping is off while it is drawn.
        const std::string line = is_terminal_ ? "\r\x1b[K\x1b[?7l" + text + "\x1b[?7h" : text;
        std::fputs(line.c_str(), stderr);
    }

    bool is_terminal_ = isatty(STDERR_FILENO) != 0;
    std::string task_;
};

} // namespace ember::app
