#include "system/shared_memory.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <random>

namespace ember::app {
namespace {

// Globals, for the signal handler. There are more names than frames in flight.
std::array<std::array<char, 32>, 4> names{};
std::atomic<std::size_t> objects_made = 0;

} // namespace

std::optional<std::string> share_memory(std::span<const std::byte> bytes) {
    if (objects_made == 0) {
        // Processes in different containers can have one id and share these names.
        const unsigned process = std::random_device{}();
        for (std::size_t index = 0; index < names.size(); ++index) {
            fmt::format_to(names[index].begin(), "/ember-fast-{:08x}-{}", process, index);
        }
    }
    const char* const name = names[objects_made++ % names.size()].data();
    shm_unlink(name);
    const int object = shm_open(name, O_WRONLY | O_CREAT | O_EXCL, S_IRUSR | S_IWUSR);
    if (object < 0) {
        return std::nullopt;
    }
    // Through a mapping, a full /dev/shm would be a crash.
    const bool is_whole = write(object, bytes.data(), bytes.size()) == std::ssize(bytes);
    close(object);
    if (!is_whole) {
        shm_unlink(name);
        return std::nullopt;
    }
    return name;
}

void remove_shared_memory() {
    if (objects_made > 0) {
        for (const auto& name : names) {
            shm_unlink(name.data());
        }
    }
}

} // namespace ember::app
