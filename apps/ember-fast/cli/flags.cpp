#include "cli/flags.hpp"

#include "cli/values.hpp"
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

void FlagGroup::add_switch(Text name, Text help, bool& is_on) const {
    command.add_flag(name, is_on, help)->group(heading);
}

void FlagGroup::add_isa(Isa& isa) const {
    add("--isa", "NAME", "auto, sse2, avx2, avx512, neon (default: auto, the CPU's best)",
        [&isa](Text text) { isa = parse_isa(text); });
}

void FlagGroup::add_threads(int& threads) const {
    constexpr int max_threads = 256;
    add("--threads", "N", "How many threads to use at most (default: one a core)",
        [&threads](Text text) { threads = static_cast<int>(parse_whole(text, 1, max_threads)); });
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
