#pragma once

namespace ember::app {

/// From now on a signal that ends the process runs the emergency clean-up first, and a closed pipe
/// or a file size limit is an error from `write`.
void install_signal_handlers();

/// While it lives, `action` runs before a crash or a signal ends the process. `action` must be
/// async-signal-safe. Two may exist at a time, and the later one runs first.
class EmergencyCleanup {
public:
    explicit EmergencyCleanup(void (*action)());
    EmergencyCleanup(const EmergencyCleanup&) = delete;
    EmergencyCleanup& operator=(const EmergencyCleanup&) = delete;
    ~EmergencyCleanup();
};

/// While it lives, SIGINT, SIGTERM and SIGHUP ask the program to stop. A program that has not
/// done so a second later, being stuck in a step or a write, is ended anyway.
class GracefulStop {
public:
    GracefulStop();
    GracefulStop(const GracefulStop&) = delete;
    GracefulStop& operator=(const GracefulStop&) = delete;
    ~GracefulStop();
};

[[nodiscard]] bool stop_requested();

/// If a signal asked for the stop, dies of it, so that the shell and scripts see the cause.
void die_if_stop_requested();

/// While it lives, it collects the signals of resizing and job control.
class TerminalSignals {
public:
    struct Events {
        bool resized = false;
        bool suspend = false;
        bool continued = false;
    };

    TerminalSignals();
    TerminalSignals(const TerminalSignals&) = delete;
    TerminalSignals& operator=(const TerminalSignals&) = delete;
    ~TerminalSignals();

    /// Readable when there are events, or a request to stop.
    [[nodiscard]] int descriptor() const { return read_end_; }

    /// Returns the events since the last call, without waiting.
    [[nodiscard]] Events take() const;

    /// Makes the descriptor readable, from any thread.
    static void wake_up();

    /// Suspends the process, or all of its group as Ctrl-Z does. Returns when it continues.
    static void suspend(bool whole_group);

private:
    int read_end_ = -1;
};

} // namespace ember::app
