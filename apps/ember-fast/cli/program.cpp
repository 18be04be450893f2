#include "cli/program.hpp"

#include "cli/flags.hpp"
#include "cli/manual_page.hpp"
#include "usage_error.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <random>
#include <sstream>

namespace ember::app {
namespace {

/// A kernel that covers one rule brings it along.
void match_rule_to_kernel(Options& options) {
    if (!options.kernel.only_rule) {
        return;
    }
    const Rule& covered = *options.kernel.only_rule;
    if (options.rule_given && options.rule.id != covered.id) {
        throw UsageError(
            fmt::format("the kernel {} covers only --rule {}", options.kernel.name, covered.name));
    }
    options.rule = covered;
    options.rule_given = true;
}

/// Flags may come before a command's name, but only if that command has them too.
void refuse_flags_without_effect(const CLI::App& program, const CLI::App& command) {
    for (const CLI::Option* flag : program.parse_order()) {
        if (command.get_option_no_throw(flag->get_name()) == nullptr) {
            throw UsageError(fmt::format("{} does not apply to {}; see {} --help", flag->get_name(),
                                         command.get_name(), command.get_name()));
        }
    }
}

} // namespace

void prepare_program(CLI::App& program, Options& options) {
    options.seed = std::random_device{}();
    program.get_formatter()->enable_footer_formatting(false);
    program.set_version_flag("--version", program.get_name() + " " EMBER_VERSION);
    program.ignore_case()->allow_extras()->require_subcommand(0, 1);
    program.option_defaults()->ignore_case();
    program.add_flag("--man", "Print the manual page, in roff, and exit");
}

std::optional<std::string> parse_program(CLI::App& program, Options& options,
                                         std::vector<std::string> arguments) {
    try {
        std::ranges::reverse(arguments); // CLI11 takes them from the back.
        program.parse(arguments);
    } catch (const CLI::Success& request) {
        std::ostringstream text;
        program.exit(request, text);
        return text.str();
    } catch (const CLI::ParseError& error) {
        throw UsageError(fmt::format("{}; --help lists the flags and commands", error.what()));
    }

    refuse_unknown_arguments(program);
    for (const CLI::App* command : program.get_subcommands()) {
        refuse_unknown_arguments(*command);
        refuse_flags_without_effect(program, *command);
    }
    match_rule_to_kernel(options);
    return program.count("--man") > 0 ? std::optional(manual_page(program)) : std::nullopt;
}

} // namespace ember::app
