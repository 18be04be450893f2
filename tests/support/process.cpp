#include "support/process.hpp"

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace ember::test {
namespace {

namespace fs = std::filesystem;

#ifdef __APPLE__
constexpr std::int64_t bytes_per_maxrss = 1;
#else
constexpr std::int64_t bytes_per_maxrss = 1024;
#endif

[[noreturn]] void become_shell(const char* script, const char* folder, int terminal) {
    setsid();
    if (terminal >= 0) {
        ioctl(terminal, TIOCSCTTY, 0);
        for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
            dup2(terminal, stream);
        }
    }
    // Whatever started the tests may have been ignoring some.
    for (const int signal : {SIGHUP, SIGINT, SIGQUIT, SIGTSTP, SIGTTIN, SIGTTOU}) {
        std::signal(signal, SIG_DFL);
    }
    if (chdir(folder) == 0) {
        execl("/bin/sh", "sh", "-c", script, nullptr);
    }
    _exit(127);
}

} // namespace

Process::Process(const std::string& command, const fs::path& folder, int terminal) {
    const std::string script = fmt::format(
        "ulimit -c 0; export TERM=xterm LANG=C.UTF-8 PATH='{}':\"$PATH\"\n"
        "unset COLORTERM NO_COLOR STY TMUX TERM_PROGRAM VTE_VERSION XTERM_VERSION LC_ALL LC_CTYPE\n"
        "unset SSH_CONNECTION SSH_CLIENT SSH_TTY\n{}",
        fs::path(EMBER_FAST).parent_path().string(), command);
    id_ = fork();
    if (id_ == 0) {
        become_shell(script.c_str(), folder.c_str(), terminal);
    }
    if (id_ < 0) {
        throw std::runtime_error("fork failed");
    }
}

Process::~Process() {
    if (!status_) {
        kill(-id_, SIGKILL);
        reap(0);
    }
}

void Process::signal(int signal) const {
    kill(id_, signal);
}

std::optional<int> Process::status() {
    reap(WNOHANG);
    return status_;
}

int Process::wait() {
    reap(0);
    return status_.value_or(-1);
}

void Process::reap(int options) {
    int report = 0;
    rusage usage{};
    if (!status_ && wait4(id_, &report, options, &usage) == id_) {
        status_ = WIFEXITED(report) ? WEXITSTATUS(report) : 128 + WTERMSIG(report);
        peak_memory_ = usage.ru_maxrss * bytes_per_maxrss;
    }
}

Workspace::Workspace() {
    std::string pattern = fs::temp_directory_path() / "ember-test-XXXXXX";
    if (mkdtemp(pattern.data()) == nullptr) {
        throw std::runtime_error("cannot make a temporary folder");
    }
    folder_ = pattern;
}

Workspace::~Workspace() {
    std::error_code ignored;
    fs::remove_all(folder_, ignored);
}

std::int64_t Workspace::file_count() const {
    return std::distance(fs::directory_iterator(folder_), {});
}

std::string Workspace::read(const fs::path& file) const {
    std::ostringstream content;
    content << std::ifstream(folder_ / file, std::ios::binary).rdbuf();
    return content.str();
}

void Workspace::write(const fs::path& file, const std::string& content) const {
    fs::create_directories((folder_ / file).parent_path());
    std::ofstream(folder_ / file, std::ios::binary) << content;
}

Workspace::Result Workspace::run(const std::string& command) const {
    const Workspace logs;
    Process process(fmt::format("exec </dev/null >'{0}/out' 2>'{0}/error'\n{1}",
                                logs.folder_.string(), command),
                    folder_);
    const int status = process.wait();
    return {status, logs.read("out"), logs.read("error"), process.peak_memory()};
}

} // namespace ember::test
