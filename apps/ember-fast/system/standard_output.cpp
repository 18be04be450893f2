#include "system/standard_output.hpp"

#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

namespace ember::app {
namespace {

/// A terminal that has hung up reports EIO, but so does a failing disk.
bool reader_has_gone(int error) {
    struct stat output{};
    const bool is_device = fstat(STDOUT_FILENO, &output) == 0 && S_ISCHR(output.st_mode);
    return error == EPIPE || (error == EIO && is_device);
}

} // namespace

bool write_to_stdout(std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = write(STDOUT_FILENO, bytes.data(), bytes.size());
        const int error = errno;
        if (written >= 0) {
            bytes.remove_prefix(written);
        } else if (error == EAGAIN) {
            // Another program left the descriptor non-blocking.
            pollfd output{.fd = STDOUT_FILENO, .events = POLLOUT, .revents = 0};
            poll(&output, 1, -1);
        } else if (reader_has_gone(error)) {
            return false;
        } else if (error != EINTR) {
            throw std::system_error(error, std::generic_category(), "cannot write the output");
        }
    }
    return true;
}

} // namespace ember::app
