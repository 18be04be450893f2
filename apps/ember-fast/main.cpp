#include "cli/command_line.hpp"
#include "commands/commands.hpp"
#include "system/signals.hpp"
#include "system/standard_output.hpp"
#include "usage_error.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cstdio>
#include <exception>
#include <new>

namespace ember::app {
namespace {

void report(const Options& options, const Stats& stats) {
    if (options.stats) {
        std::fputs(summarise(options, stats).c_str(), stderr);
    }
}

/// Returns the exit status.
int run(const Invocation& invocation) {
    const Options& options = invocation.options;
    switch (invocation.command) {
    case Command::burn:
        report(options,
               isatty(STDOUT_FILENO) != 0 ? burn_in_terminal(options) : burn_to_stream(options));
        break;
    case Command::record:
        report(options, record(options));
        break;
    case Command::verify:
        return verify(options) ? 0 : 1;
    case Command::list:
        write_to_stdout(list(options));
        break;
    case Command::print_text:
        write_to_stdout(invocation.text);
        break;
    }
    return 0;
}

/// A message may quote the user. Escaping keeps it to one line that cannot control the terminal.
int fail(int status, std::string_view message) {
    const std::string quoted = fmt::format("{:?}", message);
    const std::string escaped = quoted.substr(1, quoted.size() - 2);
    std::fputs(fmt::format("ember-fast: {}\n", escaped).c_str(), stderr);
    return status;
}

} // namespace
} // namespace ember::app

int main(int argc, char** argv) {
    using namespace ember::app;
    install_signal_handlers();
    try {
        const int status = run(parse_command_line({argv + 1, argv + argc}));
        die_if_stop_requested();
        return status;
    } catch (const UsageError& error) {
        return fail(2, error.what());
    } catch (const std::bad_alloc&) {
        return fail(1, "out of memory");
    } catch (const std::exception& error) {
        return fail(1, error.what());
    }
}
