#pragma once

#include <sys/types.h>

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

namespace ember::test {

/// A shell command in a session of its own. In it, `ember-fast` is the program under test.
class Process {
public:
    /// `terminal` becomes its controlling terminal and all three standard streams, if given.
    Process(const std::string& command, const std::filesystem::path& folder, int terminal = -1);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    void signal(int signal) const;
    [[nodiscard]] pid_t id() const { return id_; }

    /// Once it has ended: its exit code, or 128 plus the signal that ended it.
    [[nodiscard]] std::optional<int> status();
    [[nodiscard]] int wait();

    [[nodiscard]] std::int64_t peak_memory() const { return peak_memory_; }

private:
    void reap(int options);

    pid_t id_;
    std::optional<int> status_;
    std::int64_t peak_memory_ = 0;
};

/// A temporary folder to run commands in.
class Workspace {
public:
    struct Result {
        int status;
        std::string out;
        std::string error;
        std::int64_t peak_memory;
    };

    Workspace();
    Workspace(const Workspace&) = delete;
    Workspace& operator=(const Workspace&) = delete;
    ~Workspace();

    [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
    [[nodiscard]] std::int64_t file_count() const;
    [[nodiscard]] std::string read(const std::filesystem::path& file) const;
    void write(const std::filesystem::path& file, const std::string& content) const;

    [[nodiscard]] Result run(const std::string& command) const;

private:
    std::filesystem::path folder_;
};

} // namespace ember::test
