#include "workloads.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <stdexcept>

namespace ember::bench {
namespace {

class Start final : public Workload {
public:
    Start() {
        posix_spawn_file_actions_init(&to_nowhere_);
        posix_spawn_file_actions_addopen(&to_nowhere_, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    }

    ~Start() override { posix_spawn_file_actions_destroy(&to_nowhere_); }

    void run_batch(Tally& /*tally*/) override {
        std::array<char*, 4> arguments{program_.data(), frames_.data(), size_.data(), nullptr};
        std::array<char*, 1> no_environment{};
        pid_t child = 0;
        int status = 0;
        if (posix_spawn(&child, arguments[0], &to_nowhere_, nullptr, arguments.data(),
                        no_environment.data()) != 0 ||
            waitpid(child, &status, 0) != child || status != 0) {
            throw std::runtime_error("ember-fast did not run");
        }
    }

private:
    std::string program_ = EMBER_FAST;
    std::string frames_ = "--frames=1";
    std::string size_ = fmt::format("--size={}x{}", terminal.width, terminal.height);
    posix_spawn_file_actions_t to_nowhere_{};
};

} // namespace

std::unique_ptr<Workload> make_start() {
    return std::make_unique<Start>();
}

} // namespace ember::bench
