#include "cli/flags.hpp"

#include "usage_error.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <vector>

namespace ember::app {

CLI::Option* FlagGroup::add(Text name, Text placeholder, Text help,
                            const std::function<void(Text)>& store) const {
    const CLI::callback_t store_or_blame = [name, store](const CLI::results_t& values) {
        try {
            store(values.back());
        } catch (const UsageError& error) {
            throw UsageError(fmt::format("{}: {}", name, error.what()));
        }
        return true;
    };
    CLI::Option* flag = command.add_option(name, store_or_blame, help);
    return flag->type_name(placeholder)->group(heading)->take_last();
}

void refuse_unknown_arguments(const CLI::App& command) {
    if (command.remaining().empty()) {
        return;
    }
    std::vector<std::string> choices;
    for (const CLI::App* subcommand : command.get_subcommands({})) {
        choices.push_back(subcommand->get_name());
    }
    for (const CLI::Option* flag : command.get_options()) {
        choices.push_back(flag->get_name());
    }
    throw UsageError(fmt::format("'{}' is unknown; choose from {}", command.remaining().front(),
                                 fmt::join(choices, ", ")));
}

} // namespace ember::app
