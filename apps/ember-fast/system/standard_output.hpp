#pragma once

#include <cstdio>
#include <initializer_list>
#include <string_view>

namespace ember::app {

/// Writes all of the parts, in one system call unless the system takes only some. Returns 0, or the
/// `errno` of a failure.
[[nodiscard]] int write_all(int descriptor, std::initializer_list<std::string_view> parts);

/// Returns false if the reader has gone, and throws `std::system_error` for any other failure.
bool write_to_stdout(std::initializer_list<std::string_view> parts);

inline bool write_to_stdout(std::string_view bytes) {
    return write_to_stdout({bytes});
}

/// A failure goes unreported, as there is nowhere left to report it.
inline void write_to_stderr(std::string_view text) {
    std::fwrite(text.data(), 1, text.size(), stderr);
}

} // namespace ember::app
