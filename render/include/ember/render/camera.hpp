#pragma once

#include <ember/render/framing.hpp>

namespace ember {

/// A place on a display, as shares of its width and height, from the top left.
struct Spot {
    double x = 0.5;
    double y = 0.5;
};

/// A place in a grid, in cells from its bottom left corner.
struct GridPoint {
    double column = 0;
    double height = 0;
};

/// Zooms and pans from a home view. It never leaves the grid.
class Camera {
public:
    Camera(Size grid, Size screen, Framing home);

    [[nodiscard]] Framing framing() const { return framing_; }
    [[nodiscard]] bool is_at_home() const { return framing_ == home_; }
    [[nodiscard]] GridPoint point_under(Spot spot) const;

    /// To the next power of two of cells a pixel, so that enlarged cells are all alike. What is
    /// under `fixed` stays there.
    void zoom_in(Spot fixed);
    void zoom_out(Spot fixed);

    /// Moves the picture, by shares of the display.
    void drag(double right, double down);

    void go_home();

    /// Keeps the zoom and the middle of the view.
    void refit(Size grid, Size screen, Framing home);

private:
    [[nodiscard]] double widest_scale() const;

    /// Puts `point` under `spot`, as far as the edges allow.
    void aim(GridPoint point, Spot spot, double scale);
    void update_framing();

    Size grid_;
    Size screen_;
    Framing home_;
    Framing framing_;
    /// Cells across a pixel, and how many times as many lie along its height.
    double scale_ = 1;
    double aspect_;
    /// The view's bottom left corner. It keeps fractions, so that small drags add up.
    GridPoint corner_;
};

} // namespace ember
