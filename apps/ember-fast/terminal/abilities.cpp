#include "terminal/abilities.hpp"

#include "system/shared_memory.hpp"
#include "terminal/environment.hpp"

#include <ember/render/image_encoders.hpp>

#include <algorithm>
#include <span>

namespace ember::app {
namespace {

constexpr int direct_image_id = 31;
constexpr int shared_image_id = 32;

} // namespace

void Abilities::learn(const Reply& reply) {
    const auto& numbers = reply.numbers;
    switch (reply.kind) {
    case Reply::Kind::device_attributes:
        // The first number is the model, and 4 among the rest is sixel.
        sixel = std::ranges::count(std::span(numbers).subspan(1), 4) > 0;
        break;
    case Reply::Kind::mode:
        // Its state is 1 or 2 if the mode can be switched.
        synchronized_output |= numbers[0] == 2026 && (numbers[1] == 1 || numbers[1] == 2);
        break;
    case Reply::Kind::graphics_limit:
        // Item 1 is the colour registers and item 2 the size. Status 0 is success.
        if (numbers[0] == 1 && numbers[1] == 0 && numbers[2] >= 2) {
            sixel_registers = numbers[2];
        } else if (numbers[0] == 2 && numbers[1] == 0 && numbers[2] > 0 && numbers[3] > 0) {
            largest_sixel = {numbers[2], numbers[3]};
        }
        break;
    case Reply::Kind::window:
        if (numbers[0] == 6 && numbers[1] > 0 && numbers[2] > 0) {
            character = {numbers[2], numbers[1]};
        }
        break;
    case Reply::Kind::background:
        background = {static_cast<std::uint8_t>(numbers[0]), static_cast<std::uint8_t>(numbers[1]),
                      static_cast<std::uint8_t>(numbers[2])};
        break;
    case Reply::Kind::kitty_ok:
        kitty |= numbers[0] == direct_image_id;
        kitty_shares_memory |= numbers[0] == shared_image_id;
        break;
    }
}

std::string graphics_queries() {
    // The size of a character, the number of sixel registers, and the largest sixel image.
    std::string queries = "\x1b[16t\x1b[?1;1;0S\x1b[?2;4;0S";
    // tmux and Screen would take kitty's queries for the window's new title.
    if (is_multiplexer()) {
        return queries;
    }
    queries += kitty_query(direct_image_id, std::nullopt);
    constexpr std::array<std::byte, 3> pixel{};
    if (const auto name = is_remote() ? std::nullopt : share_memory(pixel)) {
        queries += kitty_query(shared_image_id, name);
    }
    return queries;
}

} // namespace ember::app
