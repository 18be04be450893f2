#pragma once

#include "options.hpp"
#include "terminal/abilities.hpp"

#include <ember/render/image_encoders.hpp>

#include <memory>
#include <span>

namespace ember::app {

/// How a terminal is drawn on.
struct Canvas {
    enum class Medium : std::uint8_t { plain, text, kitty_shared, kitty_compressed, sixel };

    Medium medium = Medium::text;
    Window window{};
    TextStyle style{};
    int shades = 256;
    Size largest_sixel{};
    /// What a transparent fire is in front of, if that is known.
    std::optional<Rgb> background{};

    [[nodiscard]] bool is_text() const { return medium == Medium::plain || medium == Medium::text; }
    [[nodiscard]] Display display() const;
    [[nodiscard]] std::unique_ptr<Encoder> make_encoder(std::span<const Rgb> colors) const;

    friend bool operator==(const Canvas&, const Canvas&) = default;
};

/// How many shades truecolor text has by default.
inline constexpr int text_shades = 40;

[[nodiscard]] Canvas text_canvas(const Options& options, Size terminal, bool is_live);

/// Empty if the terminal cannot show `graphics`.
[[nodiscard]] std::optional<Canvas> pixel_canvas(const Options& options, Graphics graphics,
                                                 Window window, const Abilities& abilities);

} // namespace ember::app
