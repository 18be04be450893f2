#pragma once

#include "controls/clock.hpp"

#include <sys/types.h>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ember::bench {

/// A program on a pseudo-terminal of the benchmarks' size, whose output is read and thrown away.
class PtyProcess {
public:
    struct Frame {
        std::int64_t bytes = 0;
        app::Seconds first_byte_time{};
    };

    /// `marker` ends each of its frames. The command is looked up on the PATH.
    PtyProcess(std::vector<std::string> command, std::string_view marker);
    PtyProcess(const PtyProcess&) = delete;
    PtyProcess& operator=(const PtyProcess&) = delete;
    ~PtyProcess();

    void type(std::string_view keys) const;

    /// Empty if the deadline passes first. Throws if the program has ended.
    [[nodiscard]] std::optional<Frame> next_frame(app::Seconds deadline = app::never);

    /// All that it writes from now until it ends.
    [[nodiscard]] std::string last_words();

    /// What all its threads have used so far.
    [[nodiscard]] app::Seconds cpu_time() const;

private:
    /// Returns false if the program has ended.
    bool read_more();

    std::string program_;
    std::string_view marker_;
    int our_end_ = -1;
    pid_t child_ = -1;
    std::string unread_;
    Frame frame_;
};

} // namespace ember::bench
