#pragma once

#include <stdexcept>

namespace ember::app {

/// The user asked for something that cannot be done. The program exits with status 2.
struct UsageError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

} // namespace ember::app
