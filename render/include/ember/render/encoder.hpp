#pragma once

#include <ember/render/picture.hpp>

#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

namespace ember {

/// A line of printable ASCII in front of the picture. It must lie within the terminal.
struct Label {
    int row = 0;
    int column = 0;
    std::string text;

    friend bool operator==(const Label&, const Label&) = default;
};

/// Turns pictures into the bytes that show them on a terminal. A frame assumes nothing about the
/// cursor, and leaves the colours reset. The first one paints the whole picture.
class Encoder {
public:
    explicit Encoder(Size pixels) : pixels_(pixels) {}
    Encoder(const Encoder&) = delete;
    Encoder& operator=(const Encoder&) = delete;
    virtual ~Encoder() = default;

    /// The bytes stay valid until the next call.
    [[nodiscard]] std::string_view encode(const Picture& picture,
                                          std::span<const Label> labels = {}) {
        if (picture.size() != pixels_) {
            throw std::invalid_argument("the picture does not match the encoder's size");
        }
        return write_frame(picture, labels);
    }

private:
    virtual std::string_view write_frame(const Picture& picture, std::span<const Label> labels) = 0;

    Size pixels_;
};

} // namespace ember
