#pragma once

#include "settings.hpp"

namespace ember::bench {

/// Adds what Google Benchmark leaves out to the context of the results: the format's version, the
/// CPU's name, the build and the settings.
void describe_run(const Settings& settings);

} // namespace ember::bench
