#pragma once

#include <string_view>

namespace ember::app {

/// Writes all of `bytes`, with one `write` unless the system takes only a part. Returns false if
/// the reader has gone, and throws `std::system_error` for any other failure.
bool write_to_stdout(std::string_view bytes);

} // namespace ember::app
