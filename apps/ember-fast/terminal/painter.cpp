#include "terminal/painter.hpp"

#include <utility>

namespace ember::app {

Painter::Painter(const Canvas& canvas, const Scene& scene)
    : canvas_(canvas), scene_(scene), encoder_(canvas.make_encoder(scene.settings.colors())) {
    aim();
}

void Painter::set_scene(const Scene& scene) {
    const Scene old = std::exchange(scene_, scene);
    const bool has_new_colors = scene.settings.colors() != old.settings.colors();
    if (has_new_colors) {
        encoder_ = canvas_.make_encoder(scene.settings.colors());
    }
    if (has_new_colors || scene.framing != old.framing || scene.grid != old.grid ||
        scene.has_locator != old.has_locator) {
        aim();
    }
}

void Painter::set_canvas(const Canvas& canvas) {
    const Display old = std::exchange(canvas_, canvas).display();
    encoder_.reset();
    encoder_ = canvas.make_encoder(scene_.settings.colors());
    if (canvas.display() != old) {
        aim();
    }
}

void Painter::aim() {
    const Isa isa = scene_.settings.kernel_options.isa;
    viewport_ = std::make_unique<Viewport>(scene_.framing, canvas_.display().pixels, isa);
    locator_.reset();
    if (scene_.has_locator) {
        locator_.emplace(scene_.grid, scene_.framing, canvas_.display(), isa);
    }
}

void Painter::look_at(const Simulation& fire, DrawTotals& totals) {
    const Stopwatch stopwatch(totals.scaling);
    Picture& picture = viewport_->draw(fire);
    if (locator_) {
        locator_->draw(fire, picture);
    }
    has_new_picture_ = true;
}

std::string_view Painter::paint(std::span<const Label> labels, DrawTotals& totals) {
    const Seconds start = now();
    const std::string_view bytes = encoder_->encode(viewport_->picture(), labels);
    if (std::exchange(has_new_picture_, false)) {
        ++totals.count;
        totals.bytes += std::ssize(bytes);
        totals.encoding += now() - start;
    }
    return bytes;
}

} // namespace ember::app
