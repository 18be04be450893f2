#pragma once

#include "controls/meter.hpp"
#include "controls/pacer.hpp"
#include "controls/viewfinder.hpp"

#include <ember/render/colorizer.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace ember::app {

/// A fire in a web page, which runs the loop itself. Settings are known by their flags' names.
class PageFire {
public:
    explicit PageFire(Size pixels);

    /// The page has checked the value. `auto` is the default grid, or the rule's palette.
    void set(std::string_view name, const std::string& value);
    /// Also `paused`.
    [[nodiscard]] std::string get(std::string_view name) const;
    [[nodiscard]] std::string status();

    /// Returns a few words on the outcome.
    std::string press(Key key);
    void point(Pointer pointer);
    void resize(Size pixels);

    /// Takes the steps that are due. Returns the new picture, or null if it is as it was.
    [[nodiscard]] const Rgba* advance();

    [[nodiscard]] const Grid& grid() { return explorer_.engine().fire().grid(); }

private:
    void follow_scene();
    void step();

    Explorer explorer_;
    Scene scene_;
    Viewfinder viewfinder_;
    Pacer pacer_;
    Meter meter_;
    Seconds counted_until_ = now();
    BandRunner bands_{{}};
    std::vector<Rgba> pixels_;
    bool has_changed_ = true;
};

} // namespace ember::app
