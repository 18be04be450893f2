#include "events.hpp"

namespace ember::app {
namespace {

MouseMove press_of(int button) {
    if (button == SDL_BUTTON_LEFT) {
        return MouseMove::press_left;
    }
    return button == SDL_BUTTON_RIGHT ? MouseMove::press_right : MouseMove::press_middle;
}

/// A touchpad reports fractions of a notch, and SDL adds them up to whole ones.
std::optional<MouseMove> turn_of(const SDL_MouseWheelEvent& wheel) {
    if (wheel.integer_y != 0) {
        return wheel.integer_y > 0 ? MouseMove::wheel_up : MouseMove::wheel_down;
    }
    if (wheel.integer_x != 0) {
        return wheel.integer_x > 0 ? MouseMove::wheel_right : MouseMove::wheel_left;
    }
    return std::nullopt;
}

} // namespace

std::optional<Key> key_of(const SDL_KeyboardEvent& event) {
    // The character in the user's layout, with Shift applied.
    const SDL_Keycode code = SDL_GetKeyFromScancode(event.scancode, event.mod, false);
    switch (event.key) {
    case SDLK_UP:
        return keys::up;
    case SDLK_DOWN:
        return keys::down;
    case SDLK_LEFT:
        return keys::left;
    case SDLK_RIGHT:
        return keys::right;
    case SDLK_KP_PLUS:
        return Key{'+'};
    case SDLK_KP_MINUS:
        return Key{'-'};
    case SDLK_F11:
        return Key{'g'};
    default:
        break;
    }
    const bool is_modifier =
        event.scancode >= SDL_SCANCODE_LCTRL && event.scancode <= SDL_SCANCODE_RGUI;
    if (is_modifier || (event.mod & (SDL_KMOD_CTRL | SDL_KMOD_LALT | SDL_KMOD_GUI)) != 0) {
        return std::nullopt;
    }
    return code < 0x80 ? Key{static_cast<int>(code)} : keys::other;
}

std::optional<Pointer> pointer_of(const SDL_Event& event, SDL_FRect picture) {
    const auto at = [&](MouseMove move, float x, float y) {
        return Pointer{
            .move = move,
            .spot = {.x = (x - picture.x) / picture.w, .y = (y - picture.y) / picture.h}};
    };
    switch (event.type) {
    case SDL_EVENT_MOUSE_BUTTON_DOWN:
        return at(press_of(event.button.button), event.button.x, event.button.y);
    case SDL_EVENT_MOUSE_BUTTON_UP:
        return at(MouseMove::release, event.button.x, event.button.y);
    case SDL_EVENT_MOUSE_MOTION:
        if (event.motion.state != 0) {
            return at(MouseMove::drag, event.motion.x, event.motion.y);
        }
        break;
    case SDL_EVENT_MOUSE_WHEEL:
        if (const std::optional<MouseMove> turn = turn_of(event.wheel)) {
            return at(*turn, event.wheel.mouse_x, event.wheel.mouse_y);
        }
        break;
    default:
        break;
    }
    return std::nullopt;
}

} // namespace ember::app
