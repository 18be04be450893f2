#include "pty_process.hpp"

#include "terminal/environment.hpp"
#include "workloads.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <stdexcept>
#include <utility>

namespace ember::bench {
namespace {

[[noreturn]] void become(char* const* arguments, const char* device) {
    setsid();
    const int their_end = open(device, O_RDWR);
    if (their_end < 0) {
        _exit(127);
    }
    const winsize size{
        .ws_row = terminal.height, .ws_col = terminal.width, .ws_xpixel = 0, .ws_ypixel = 0};
    ioctl(their_end, TIOCSCTTY, 0);
    ioctl(their_end, TIOCSWINSZ, &size);
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        dup2(their_end, stream);
    }
    execvp(arguments[0], arguments);
    _exit(127);
}

} // namespace

PtyProcess::PtyProcess(std::vector<std::string> command, std::string_view marker)
    : program_(command.front()), marker_(marker), our_end_(posix_openpt(O_RDWR | O_NOCTTY)) {
    // The same terminal, wherever the benchmark itself runs.
    command.insert(command.begin(), {"env", "-i", "TERM=xterm-256color", "COLORTERM=truecolor",
                                     "LANG=C.UTF-8", "PATH=" + app::environment_variable("PATH")});
    std::vector<char*> arguments;
    arguments.reserve(command.size() + 1);
    for (std::string& argument : command) {
        arguments.push_back(argument.data());
    }
    arguments.push_back(nullptr);

    if (our_end_ >= 0 && grantpt(our_end_) == 0 && unlockpt(our_end_) == 0) {
        fcntl(our_end_, F_SETFD, FD_CLOEXEC);
        const char* const device = ptsname(our_end_);
        child_ = fork();
        if (child_ == 0) {
            become(arguments.data(), device);
        }
    }
    if (child_ < 0) {
        close(our_end_);
        throw std::runtime_error("cannot start a program on a pseudo-terminal");
    }
}

PtyProcess::~PtyProcess() {
    kill(child_, SIGKILL);
    waitpid(child_, nullptr, 0);
    close(our_end_);
}

void PtyProcess::type(std::string_view keys) const {
    // If the program has ended, the next read says so.
    [[maybe_unused]] const auto written = write(our_end_, keys.data(), keys.size());
}

std::optional<PtyProcess::Frame> PtyProcess::next_frame(app::Seconds deadline) {
    while (true) {
        // std::string::find would stop at every escape, and slow the drain.
        const void* const match =
            memmem(unread_.data(), unread_.size(), marker_.data(), marker_.size());
        // A marker may be split between two reads.
        const std::size_t used =
            match != nullptr ? static_cast<const char*>(match) - unread_.data() + marker_.size()
                             : unread_.size() - std::min(unread_.size(), marker_.size() - 1);
        if (frame_.bytes == 0) {
            frame_.first_byte_time = app::now();
        }
        frame_.bytes += static_cast<std::int64_t>(used);
        unread_.erase(0, used);
        if (match != nullptr) {
            return std::exchange(frame_, {});
        }

        pollfd source{.fd = our_end_, .events = POLLIN, .revents = 0};
        if (deadline != app::never && poll(&source, 1, app::milliseconds_until(deadline)) <= 0) {
            return std::nullopt;
        }
        if (!read_more()) {
            throw std::runtime_error(program_ + " ended, or could not start");
        }
    }
}

std::string PtyProcess::last_words() {
    while (read_more()) {
    }
    return unread_;
}

bool PtyProcess::read_more() {
    std::array<char, 1 << 16> bytes;
    const ssize_t count = read(our_end_, bytes.data(), bytes.size());
    unread_.append(bytes.data(), std::max<ssize_t>(count, 0));
    return count > 0;
}

app::Seconds PtyProcess::cpu_time() const {
    const std::filesystem::path threads = fmt::format("/proc/{}/task", child_);
    if (!std::filesystem::exists(threads)) {
        throw Unavailable("needs Linux's /proc");
    }
    double total = 0;
    for (const std::filesystem::path& thread : std::filesystem::directory_iterator(threads)) {
        double nanoseconds = 0;
        std::ifstream(thread / "schedstat") >> nanoseconds;
        total += nanoseconds / 1e9;
    }
    return app::Seconds(total);
}

} // namespace ember::bench
