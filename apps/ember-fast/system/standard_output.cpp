#include "system/standard_output.hpp"

#include <poll.h>
#include <sys/stat.h>
#include <sys/uio.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <system_error>
#include <vector>

namespace ember::app {
namespace {

/// A terminal that has hung up reports EIO, but so does a failing disk.
bool reader_has_gone(int error) {
    struct stat output{};
    const bool is_device = fstat(STDOUT_FILENO, &output) == 0 && S_ISCHR(output.st_mode);
    return error == EPIPE || (error == EIO && is_device);
}

void remove_written(std::vector<iovec>& parts, std::size_t bytes) {
    for (iovec& part : parts) {
        const std::size_t taken = std::min(bytes, part.iov_len);
        part = {.iov_base = static_cast<char*>(part.iov_base) + taken,
                .iov_len = part.iov_len - taken};
        bytes -= taken;
    }
    std::erase_if(parts, [](iovec part) { return part.iov_len == 0; });
}

} // namespace

int write_all(int descriptor, std::initializer_list<std::string_view> parts) {
    std::vector<iovec> rest;
    for (const std::string_view part : parts) {
        rest.push_back({.iov_base = const_cast<char*>(part.data()), .iov_len = part.size()});
    }
    while (!rest.empty()) {
        const ssize_t written = writev(descriptor, rest.data(), static_cast<int>(rest.size()));
        const int error = errno;
        if (written >= 0) {
            remove_written(rest, written);
        } else if (error == EAGAIN) {
            // Another program left the descriptor non-blocking.
            pollfd output{.fd = descriptor, .events = POLLOUT, .revents = 0};
            poll(&output, 1, -1);
        } else if (error != EINTR) {
            return error;
        }
    }
    return 0;
}

bool write_to_stdout(std::initializer_list<std::string_view> parts) {
    const int error = write_all(STDOUT_FILENO, parts);
    if (error != 0 && !reader_has_gone(error)) {
        throw std::system_error(error, std::generic_category(), "cannot write the output");
    }
    return error == 0;
}

} // namespace ember::app
