#pragma once

#include "usage_error.hpp"

#include <fmt/format.h>

#include <cstdio>
#include <exception>
#include <new>
#include <string>
#include <string_view>

namespace ember::app {

/// Returns what `run` does. If that throws, it prints one line and returns 2 for bad input and 1
/// for anything else.
template <class Run> int exit_status_of(std::string_view program, Run run) {
    // A message may quote the user. Escaping keeps it to one line that cannot control the terminal.
    const auto fail = [&](int status, std::string_view message) {
        const std::string quoted = fmt::format("{:?}", message);
        const std::string escaped = quoted.substr(1, quoted.size() - 2);
        std::fputs(fmt::format("{}: {}\n", program, escaped).c_str(), stderr);
        return status;
    };
    try {
        return run();
    } catch (const UsageError& error) {
        return fail(2, error.what());
    } catch (const std::bad_alloc&) {
        return fail(1, "out of memory");
    } catch (const std::exception& error) {
        return fail(1, error.what());
    }
}

} // namespace ember::app
