#pragma once

#include <ember/core/isa.hpp>

#include <CLI/CLI.hpp>

#include <functional>
#include <string>

namespace ember::app {

using Text = const std::string&;

/// Adds flags to a command, under one heading of its help.
struct FlagGroup {
    CLI::App& command;
    std::string heading;

    /// A `UsageError` from `store` gets the flag's name in front.
    CLI::Option* add(Text name, Text placeholder, Text help,
                     const std::function<void(Text)>& store) const;

    void add_switch(Text name, Text help, bool& is_on) const;

    /// The flags that several programs have.
    void add_isa(Isa& isa) const;
    void add_threads(int& threads) const;
};

/// Throws a `UsageError` that says what is valid, which CLI11's own message would not.
void refuse_unknown_arguments(const CLI::App& command);

} // namespace ember::app
