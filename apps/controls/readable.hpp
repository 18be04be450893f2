#pragma once

#include <fmt/format.h>

#include <string>

namespace ember::app {

/// Such as `151.0 MB`, in powers of 1000.
inline std::string readable_bytes(double bytes) {
    for (const char* unit : {"B", "kB", "MB", "GB"}) {
        if (bytes < 1000) {
            return fmt::format("{:.1f} {}", bytes, unit);
        }
        bytes /= 1000;
    }
    return fmt::format("{:.1f} TB", bytes);
}

} // namespace ember::app
