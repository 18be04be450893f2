#pragma once

// SDL's events, in the terms of the shared controls.

#include "controls/explorer.hpp"

#include <SDL3/SDL_events.h>

#include <optional>

namespace ember::app {

/// Empty for a key such as Shift, which means nothing alone.
[[nodiscard]] std::optional<Key> key_of(const SDL_KeyboardEvent& event);

/// `picture` is where the picture lies, in the event's coordinates.
[[nodiscard]] std::optional<Pointer> pointer_of(const SDL_Event& event, SDL_FRect picture);

} // namespace ember::app
