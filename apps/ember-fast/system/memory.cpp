#include "system/memory.hpp"

#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <limits>
#include <optional>
#include <string>
#include <string_view>

namespace ember::app {
namespace {

namespace fs = std::filesystem;

constexpr std::int64_t unlimited = std::numeric_limits<std::int64_t>::max();

/// Where one version of Linux control groups keeps its memory figures.
struct CgroupVersion {
    /// What stands before the group's path in /proc/self/cgroup.
    std::string_view marker;
    std::string_view mount;
    std::string_view limit_file;
    std::string_view usage_file;
    /// Starts the names of the page cache's figures in memory.stat.
    std::string_view stat_prefix;
};

constexpr CgroupVersion cgroup_v2{"0::/", "sys/fs/cgroup", "memory.max", "memory.current", ""};
constexpr CgroupVersion cgroup_v1{":memory:/", "sys/fs/cgroup/memory", "memory.limit_in_bytes",
                                  "memory.usage_in_bytes", "total_"};

std::optional<std::int64_t> next_number(std::istream& input) {
    std::int64_t number = 0;
    return input >> number ? std::optional(number) : std::nullopt;
}

std::optional<std::int64_t> number_in(const fs::path& file) {
    std::ifstream input(file);
    return next_number(input);
}

std::optional<std::int64_t> number_after(std::string_view label, const fs::path& file) {
    std::ifstream input(file);
    for (std::string word; input >> word;) {
        if (word == label) {
            return next_number(input);
        }
    }
    return std::nullopt;
}

std::int64_t room_in_group(const fs::path& group, const CgroupVersion& version) {
    const std::optional<std::int64_t> limit = number_in(group / version.limit_file);
    if (!limit) {
        return unlimited;
    }
    // Usage includes cached files, which the system gives up on demand.
    std::int64_t used = number_in(group / version.usage_file).value_or(0);
    for (const char* cache : {"active_file", "inactive_file"}) {
        const std::string label = std::string(version.stat_prefix) + cache;
        used -= number_after(label, group / "memory.stat").value_or(0);
    }
    return *limit - std::clamp<std::int64_t>(used, 0, *limit);
}

/// The least room in this process's group and in any group above it.
std::int64_t room_in_hierarchy(const fs::path& root, const CgroupVersion& version) {
    fs::path group = root / version.mount;
    std::int64_t room = room_in_group(group, version);

    std::ifstream memberships(root / "proc/self/cgroup");
    for (std::string line; std::getline(memberships, line);) {
        const std::size_t marker = line.find(version.marker);
        if (marker == std::string::npos) {
            continue;
        }
        for (const fs::path& name : fs::path(line.substr(marker + version.marker.size()))) {
            group /= name;
            room = std::min(room, room_in_group(group, version));
        }
    }
    return room;
}

std::int64_t room_in_machine(const fs::path& root) {
    if (const auto kibibytes = number_after("MemAvailable:", root / "proc/meminfo")) {
        return *kibibytes * 1024;
    }
    // macOS has no /proc, and compresses memory to make room.
    return std::int64_t{sysconf(_SC_PHYS_PAGES)} * sysconf(_SC_PAGESIZE);
}

} // namespace

std::int64_t available_memory(const fs::path& root) {
    return std::min({room_in_machine(root), room_in_hierarchy(root, cgroup_v2),
                     room_in_hierarchy(root, cgroup_v1)});
}

} // namespace ember::app
