#pragma once

#include "options.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace ember::app {

enum class Command : std::uint8_t { burn, record, term_bench, verify, list, print_text };

struct Invocation {
    Command command = Command::burn;
    Options options;
    /// For `print_text`: the help, the version or the manual page.
    std::string text;
};

/// `arguments` excludes the program's name. Throws `UsageError`.
[[nodiscard]] Invocation parse_command_line(std::vector<std::string> arguments);

} // namespace ember::app
