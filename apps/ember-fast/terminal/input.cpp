#include "terminal/input.hpp"

#include "terminal/full_screen.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cmath>

namespace ember::app {
namespace {

// The rest of an escape sequence arrives well within this time.
constexpr Seconds escape_delay{0.05};

int milliseconds_until(Seconds deadline) {
    constexpr double longest_sleep = 60'000;
    return static_cast<int>(
        std::clamp(std::ceil(1000 * (deadline - now()).count()), 0.0, longest_sleep));
}

bool is_readable(int descriptor) {
    return (fcntl(descriptor, F_GETFL) & O_ACCMODE) != O_WRONLY;
}

} // namespace

Input::Input() : keyboard_(is_readable(keyboard_descriptor()) ? keyboard_descriptor() : -1) {}

Input::Events Input::wait_until(Seconds deadline) {
    if (keys_.ends_on_escape()) {
        deadline = std::min(deadline, last_key_time_ + escape_delay);
    }
    std::array sources{pollfd{.fd = keyboard_, .events = POLLIN, .revents = 0},
                       pollfd{.fd = signals_.descriptor(), .events = POLLIN, .revents = 0}};
    poll(sources.data(), sources.size(), milliseconds_until(deadline));

    const bool quit_key = sources[0].revents != 0 && read_keys();
    const bool escape_key = keys_.ends_on_escape() && now() >= last_key_time_ + escape_delay;
    return {.quit = quit_key || escape_key || stop_requested(), .signals = signals_.take()};
}

bool Input::read_keys() {
    std::array<char, 256> bytes{};
    const ssize_t count = read(keyboard_, bytes.data(), bytes.size());
    if (count <= 0) {
        const bool hung_up = count == 0 || (errno != EINTR && errno != EAGAIN);
        return hung_up;
    }
    last_key_time_ = now();
    return keys_.feed({bytes.data(), static_cast<std::size_t>(count)});
}

} // namespace ember::app
