#pragma once

#include <ember/render/viewport.hpp>

namespace ember {

/// A small picture of the whole fire, with a box around the part that is in view.
class Locator {
public:
    Locator(Size grid, Framing view, Display display, Isa isa = best_isa());

    /// In the top right corner of a picture of the display's size, if it has the room.
    void draw(const Simulation& fire, Picture& picture);

private:
    Size size_;
    Viewport whole_fire_;
    /// The box, in the small picture's pixels.
    Range columns_;
    Range rows_;
};

} // namespace ember
