#include "cli/command_line.hpp"
#include "commands/commands.hpp"
#include "exit_status.hpp"
#include "system/signals.hpp"
#include "system/standard_output.hpp"

#include <unistd.h>

namespace ember::app {
namespace {

/// Returns the exit status.
int run(const Invocation& invocation) {
    const Options& options = invocation.options;
    switch (invocation.command) {
    case Command::burn:
        if (isatty(STDOUT_FILENO) != 0) {
            burn_in_terminal(options);
        } else {
            burn_to_stream(options);
        }
        break;
    case Command::record:
        record(options);
        break;
    case Command::term_bench:
        term_bench(options);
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

} // namespace
} // namespace ember::app

int main(int argc, char** argv) {
    using namespace ember::app;
    install_signal_handlers();
    const int status = exit_status_of(
        "ember-fast", [&] { return run(parse_command_line({argv + 1, argv + argc})); });
    die_if_stop_requested();
    return status;
}
