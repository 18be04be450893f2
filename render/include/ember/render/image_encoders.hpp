#pragma once

// Encoders that draw with the window's own pixels, from its top left corner.

#include <ember/render/encoder.hpp>
#include <ember/render/palette.hpp>

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>

namespace ember {

/// A terminal's window.
struct Window {
    Size characters;
    /// The pixels of one character.
    Size character;

    [[nodiscard]] constexpr Size pixels() const {
        return {characters.width * character.width, characters.height * character.height};
    }
    friend constexpr bool operator==(Window, Window) = default;
};

/// Puts bytes into a POSIX shared-memory object and returns its name, or nothing if it cannot.
using ShareBytes = std::function<std::optional<std::string>(std::span<const std::byte>)>;

struct KittyOptions {
    /// Without it, or when it fails, the pixels travel among the bytes.
    ShareBytes share{};
    /// Whether those are a PNG file. Raw ones do not depend on the version of zlib.
    bool compress = true;
    bool transparent = false;
};

/// The kitty graphics protocol. Pictures have the size `window.pixels()`.
[[nodiscard]] std::unique_ptr<Encoder>
make_kitty_encoder(Window window, std::span<const Rgb> palette, KittyOptions options);

/// Removes that encoder's image from the terminal.
inline constexpr std::string_view delete_kitty_image = "\x1b_Ga=d,d=I,i=1993,q=2\x1b\\";

/// Asks whether a picture of one RGB pixel can be loaded. The answer has the same `id`.
[[nodiscard]] std::string kitty_query(int id, std::optional<std::string> shared_name);

struct SixelOptions {
    /// A larger picture is sent in tiles.
    Size largest_image{1000, 1000};
    bool transparent = false;
};

/// Less than the whole window, because an image that reaches the last row scrolls the screen. The
/// height is 0 if that leaves nothing.
[[nodiscard]] Size sixel_pixels(Window window);

/// DEC's sixel graphics. Pictures have the size `sixel_pixels(window)`. Each distinct colour of the
/// palette takes one of the terminal's colour registers.
[[nodiscard]] std::unique_ptr<Encoder>
make_sixel_encoder(Window window, std::span<const Rgb> palette, SixelOptions options);

} // namespace ember
