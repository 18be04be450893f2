#include <ember/render/camera.hpp>

#include <algorithm>
#include <cmath>

namespace ember {
namespace {

constexpr double fewest_rows_in_view = 6;

// A smaller change of scale would look like none.
constexpr double least_zoom = 1.2;

double cells_a_pixel(int cells, int pixels) {
    return static_cast<double>(cells) / pixels;
}

double aspect_of(Framing framing) {
    const double aspect = cells_a_pixel(framing.cells.height, framing.pixels.height) /
                          cells_a_pixel(framing.cells.width, framing.pixels.width);
    return std::clamp(std::exp2(std::round(std::log2(aspect))), 0.5, 2.0);
}

struct Extent {
    int cells;
    int pixels;
};

/// What is shown along one side.
Extent extent(int grid, int screen, double scale) {
    const auto cells = static_cast<int>(std::min<double>(std::ceil(screen * scale), grid));
    const auto pixels = static_cast<int>(std::max(std::lround(cells / scale), 1L));
    return {.cells = cells, .pixels = scale > 1 ? std::min(pixels, screen) : pixels};
}

} // namespace

Camera::Camera(Size grid, Size screen, Framing home)
    : grid_(grid), screen_(screen), home_(home), aspect_(aspect_of(home)) {
    go_home();
}

void Camera::go_home() {
    framing_ = home_;
    scale_ = cells_a_pixel(home_.cells.width, home_.pixels.width);
    corner_ = {.column = 1.0 * home_.first_column, .height = 1.0 * home_.first_row};
}

GridPoint Camera::point_under(Spot spot) const {
    const int margin = std::max(screen_.width - framing_.pixels.width, 0) / 2;
    const double x = spot.x * screen_.width - margin;
    const double y = (1 - spot.y) * screen_.height;
    const auto [cells, pixels] = std::pair(framing_.cells, framing_.pixels);
    return {.column = framing_.first_column + x * cells_a_pixel(cells.width, pixels.width),
            .height = framing_.first_row + y * cells_a_pixel(cells.height, pixels.height)};
}

double Camera::widest_scale() const {
    return std::max({cells_a_pixel(grid_.width, screen_.width),
                     cells_a_pixel(grid_.height, screen_.height) / aspect_,
                     cells_a_pixel(home_.cells.width, home_.pixels.width)});
}

void Camera::zoom_in(Spot fixed) {
    const double scale = std::exp2(std::floor(std::log2(scale_ / least_zoom)));
    if (scale >= 0.5 || screen_.height * scale * aspect_ >= fewest_rows_in_view) {
        aim(point_under(fixed), fixed, scale);
    }
}

void Camera::zoom_out(Spot fixed) {
    const double scale = std::exp2(std::ceil(std::log2(scale_ * least_zoom)));
    if (scale * least_zoom < widest_scale()) {
        aim(point_under(fixed), fixed, scale);
    } else if (home_.cells == grid_) {
        go_home();
    } else {
        aim(point_under(fixed), fixed, widest_scale());
    }
}

void Camera::drag(double right, double down) {
    if (framing_.cells != grid_) {
        corner_.column -= right * screen_.width * scale_;
        corner_.height += down * screen_.height * scale_ * aspect_;
        update_framing();
    }
}

void Camera::refit(Size grid, Size screen, Framing home) {
    const Camera before = *this;
    *this = Camera(grid, screen, home);
    if (before.is_at_home()) {
        return;
    }
    // A grid that follows the screen has been stretched, and the view stretches with it.
    const double wider = 1.0 * grid.width / before.grid_.width;
    const double taller = 1.0 * grid.height / before.grid_.height;
    const GridPoint middle = before.point_under({});
    const double zoom = grid == before.grid_ ? 1
                                             : scale_ / cells_a_pixel(before.home_.cells.width,
                                                                      before.home_.pixels.width);
    aim({.column = middle.column * wider, .height = middle.height * taller}, {},
        std::min(before.scale_ * std::exp2(std::round(std::log2(zoom))), widest_scale()));
}

void Camera::aim(GridPoint point, Spot spot, double scale) {
    scale_ = scale;
    corner_ = {.column = point.column - spot.x * screen_.width * scale,
               .height = point.height - (1 - spot.y) * screen_.height * scale * aspect_};
    update_framing();
}

void Camera::update_framing() {
    const Extent across = extent(grid_.width, screen_.width, scale_);
    const Extent up = extent(grid_.height, screen_.height, scale_ * aspect_);
    corner_ = {.column = std::clamp<double>(corner_.column, 0, grid_.width - across.cells),
               .height = std::clamp<double>(corner_.height, 0, grid_.height - up.cells)};
    framing_ = {.first_column = static_cast<int>(std::lround(corner_.column)),
                .first_row = static_cast<int>(std::lround(corner_.height)),
                .cells = {across.cells, up.cells},
                .pixels = {across.pixels, up.pixels}};
}

} // namespace ember
