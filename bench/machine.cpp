#include "machine.hpp"

#include <benchmark/benchmark.h>
#include <fmt/format.h>
#include <sys/utsname.h>

#include <array>
#include <cstdlib>
#include <fstream>
#include <map>
#include <regex>

#ifdef __APPLE__
#include <sys/sysctl.h>
#endif

namespace ember::bench {
namespace {

// docs/report.md describes the format. A change that old files would not fit needs a new version,
// and a migration in bench/report.
constexpr const char* format_version = "1";

#ifdef __APPLE__
std::string cpu_name() {
    std::array<char, 256> name{};
    std::size_t length = name.size() - 1;
    sysctlbyname("machdep.cpu.brand_string", name.data(), &length, nullptr, 0);
    return name.data();
}
#else
/// A virtual machine often gives one name to several generations, so the numbers come along.
std::string cpu_name() {
    std::map<std::string, std::string> facts;
    std::ifstream file("/proc/cpuinfo");
    const std::regex fact(R"((.*?)\s*: (.*))");
    std::smatch parts;
    for (std::string line; std::getline(file, line) && !line.empty();) {
        if (std::regex_match(line, parts, fact)) {
            facts[parts[1]] = parts[2];
        }
    }
    if (facts.contains("CPU part")) {
        return fmt::format("Arm (implementer {}, part {})", facts["CPU implementer"],
                           facts["CPU part"]);
    }
    return fmt::format("{} (family {}, model {})", facts["model name"], facts["cpu family"],
                       facts["model"]);
}
#endif

} // namespace

void describe_run(const Settings& settings) {
    utsname system{};
    uname(&system);
    // ./ember sets it. A value compiled in would go stale with every commit.
    const char* const commit = std::getenv("EMBER_COMMIT");

    using benchmark::AddCustomContext;
    AddCustomContext("ember_format", format_version);
    AddCustomContext("cpu", cpu_name());
    AddCustomContext("system", fmt::format("{} {}", system.sysname, system.machine));
    AddCustomContext("best_isa", std::string(name_of(best_isa())));
    AddCustomContext("compiler", EMBER_COMPILER);
    AddCustomContext("flags", EMBER_FLAGS);
    AddCustomContext("commit", commit != nullptr && *commit != '\0' ? commit : "unknown");
    AddCustomContext("threads", std::to_string(settings.threads));
    AddCustomContext("rounds", std::to_string(settings.rounds));
}

} // namespace ember::bench
