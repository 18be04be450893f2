#include "system/signals.hpp"

#include <fcntl.h>
#include <pthread.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <system_error>

namespace ember::app {
namespace {

constexpr unsigned seconds_of_grace = 1;
constexpr std::array terminal_signals{SIGWINCH, SIGTSTP, SIGCONT};

// A handler can reach only globals, and may run on any thread.
std::array<std::atomic<void (*)()>, 2> cleanups{};
std::atomic<int> cleanup_count = 0;
std::atomic<bool> stopping_gracefully = false;
std::atomic<int> stop_signal = 0;
std::atomic<int> event_pipe = -1;
const pthread_t main_thread = pthread_self();

/// Returns the previous handler. Calls that a signal interrupts are not restarted.
auto set_handler(int signal, void (*handler)(int)) {
    struct sigaction action{};
    action.sa_handler = handler;
    action.sa_flags = SA_ONSTACK;
    struct sigaction previous{};
    sigaction(signal, &action, &previous);
    return previous.sa_handler;
}

void die_of(int signal) {
    // The main thread must not go on drawing and reading while the terminal is given back.
    if (pthread_equal(pthread_self(), main_thread) == 0) {
        pthread_kill(main_thread, signal);
        while (true) {
            pause();
        }
    }
    for (int index = cleanup_count - 1; index >= 0; --index) {
        if (const auto cleanup = cleanups[index].exchange(nullptr)) {
            cleanup();
        }
    }
    set_handler(signal, SIG_DFL);
    raise(signal);
}

void post_event(int signal) {
    const int interrupted_errno = errno;
    const auto event = static_cast<char>(signal);
    // It fails only if nobody listens, or if thousands of events already wait.
    [[maybe_unused]] const auto written = write(event_pipe, &event, 1);
    errno = interrupted_errno;
}

void request_stop(int signal) {
    if (!stopping_gracefully) {
        die_of(signal);
    } else if (stop_signal.exchange(signal) == 0) {
        alarm(seconds_of_grace);
        post_event(signal);
    }
}

void end_grace(int signal) {
    die_of(stop_requested() ? stop_signal.load() : signal);
}

} // namespace

void install_signal_handlers() {
    // After a stack overflow, the handler needs a stack of its own.
    static std::array<char, 1 << 16> spare_stack;
    stack_t stack{};
    stack.ss_sp = spare_stack.data();
    stack.ss_size = spare_stack.size();
    sigaltstack(&stack, nullptr);

    for (const int signal : {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGTRAP, SIGSYS, SIGQUIT,
                             SIGXCPU, SIGUSR1, SIGUSR2}) {
        set_handler(signal, die_of);
    }
    set_handler(SIGINT, request_stop);
    set_handler(SIGTERM, request_stop);
    if (set_handler(SIGHUP, request_stop) == SIG_IGN) {
        set_handler(SIGHUP, SIG_IGN); // Started by nohup.
    }
    set_handler(SIGALRM, end_grace);
    set_handler(SIGPIPE, SIG_IGN);
    set_handler(SIGXFSZ, SIG_IGN);
}

EmergencyCleanup::EmergencyCleanup(void (*action)()) {
    cleanups.at(cleanup_count) = action;
    ++cleanup_count;
}

EmergencyCleanup::~EmergencyCleanup() {
    --cleanup_count;
}

GracefulStop::GracefulStop() {
    stopping_gracefully = true;
}

GracefulStop::~GracefulStop() {
    stopping_gracefully = false;
}

bool stop_requested() {
    return stop_signal != 0;
}

void die_if_stop_requested() {
    if (stop_requested()) {
        die_of(stop_signal);
    }
}

TerminalSignals::TerminalSignals() {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) {
        throw std::system_error(errno, std::generic_category(), "cannot watch for signals");
    }
    for (const int end : ends) {
        fcntl(end, F_SETFL, O_NONBLOCK);
    }
    read_end_ = ends[0];
    event_pipe = ends[1];
    for (const int signal : terminal_signals) {
        set_handler(signal, post_event);
    }
}

TerminalSignals::~TerminalSignals() {
    for (const int signal : terminal_signals) {
        set_handler(signal, SIG_DFL);
    }
    close(event_pipe.exchange(-1));
    close(read_end_);
}

TerminalSignals::Events TerminalSignals::take() const {
    Events events;
    for (char signal = 0; read(read_end_, &signal, 1) == 1;) {
        events.resized |= signal == SIGWINCH;
        // A request to suspend lapses when the job has been continued since.
        events.suspend = signal == SIGTSTP || (events.suspend && signal != SIGCONT);
        events.continued |= signal == SIGCONT;
    }
    return events;
}

void TerminalSignals::wake_up() {
    post_event(0);
}

void TerminalSignals::suspend(bool whole_group) {
    set_handler(SIGTSTP, SIG_DFL);
    kill(whole_group ? 0 : getpid(), SIGTSTP);
    set_handler(SIGTSTP, post_event);
}

} // namespace ember::app
