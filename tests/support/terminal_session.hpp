#pragma once

#include "support/process.hpp"
#include "support/screen.hpp"

#include <termios.h>

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>

namespace ember::test {

/// What a terminal answers to each query that it knows.
using Answers = std::map<std::string, std::string>;

inline const Answers plain_terminal{{"\x1b[c", "\x1b[?62;22c"}};

/// A command on a real pseudo-terminal, with an emulated screen behind it.
class TerminalSession {
public:
    explicit TerminalSession(const std::string& command, Size size = {40, 12},
                             Answers answers = plain_terminal);
    TerminalSession(const TerminalSession&) = delete;
    TerminalSession& operator=(const TerminalSession&) = delete;
    ~TerminalSession();

    void type(std::string_view keys) const;
    void resize(Size size);
    /// Tells the command of a new size, but leaves the emulated screen as it is.
    void set_window_size(Size size) const;
    /// As when the window closes.
    void hang_up();

    /// As on a slow link: answers queue up, and go out when they are no longer held.
    void hold_answers(bool hold);

    /// Feeds the screen until `done`. Returns false if that takes far too long.
    [[nodiscard]] bool wait_for(const std::function<bool()>& done);
    [[nodiscard]] bool wait_for_fire();
    [[nodiscard]] bool wait_for_text(std::string_view text);
    [[nodiscard]] bool wait_for_output(std::string_view bytes);
    /// Until the command has written nothing for a fifth of a second.
    [[nodiscard]] bool wait_for_silence();
    /// Returns the exit status, or -1 if the command does not end.
    [[nodiscard]] int wait_for_exit();

    /// Whether the screen, the cursor, the colours and the modes are as at the start, and no input
    /// is left.
    [[nodiscard]] bool is_restored() const;

    /// What a shell would find on its input now.
    [[nodiscard]] std::string input_left() const;

    [[nodiscard]] std::int64_t count_in_output(std::string_view bytes) const;
    [[nodiscard]] const Workspace& workspace() const { return workspace_; }
    [[nodiscard]] Screen& screen() { return screen_; }
    [[nodiscard]] Process& process() { return *process_; }
    /// Every byte that the command has written.
    [[nodiscard]] const std::string& output() const { return output_; }

private:
    /// Returns whether there was any.
    bool read_output();
    void answer_queries_from(std::size_t new_output);

    Workspace workspace_;
    Screen screen_;
    int our_end_;
    int their_end_ = -1;
    termios first_settings_{};
    std::string output_;
    Answers answers_;
    std::string unsent_answers_;
    bool holds_answers_ = false;
    std::unique_ptr<Process> process_;
};

} // namespace ember::test
