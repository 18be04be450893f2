#pragma once

#include "support/process.hpp"
#include "support/screen.hpp"

#include <termios.h>

#include <functional>
#include <memory>
#include <string>
#include <string_view>

namespace ember::test {

/// A command on a real pseudo-terminal, with an emulated screen behind it.
class TerminalSession {
public:
    explicit TerminalSession(const std::string& command, Size size = {40, 12});
    TerminalSession(const TerminalSession&) = delete;
    TerminalSession& operator=(const TerminalSession&) = delete;
    ~TerminalSession();

    void type(std::string_view keys) const;
    void resize(Size size);
    /// Tells the command of a new size, but leaves the emulated screen as it is.
    void set_window_size(Size size) const;
    /// As when the window closes.
    void hang_up();

    /// Feeds the screen until `done`. Returns false if that takes far too long.
    [[nodiscard]] bool wait_for(const std::function<bool()>& done);
    [[nodiscard]] bool wait_for_fire();
    [[nodiscard]] bool wait_for_text(std::string_view text);
    /// Returns the exit status, or -1 if the command does not end.
    [[nodiscard]] int wait_for_exit();

    /// Whether the screen, the cursor, the colours and the line settings are all as at the start.
    [[nodiscard]] bool is_restored() const;

    [[nodiscard]] Screen& screen() { return screen_; }
    [[nodiscard]] Process& process() { return *process_; }
    /// Every byte that the command has written.
    [[nodiscard]] const std::string& output() const { return output_; }

private:
    /// Returns whether there was any.
    bool read_output();

    Workspace workspace_;
    Screen screen_;
    int our_end_;
    int their_end_ = -1;
    termios first_settings_{};
    std::string output_;
    std::unique_ptr<Process> process_;
};

} // namespace ember::test
