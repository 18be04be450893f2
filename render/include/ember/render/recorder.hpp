#pragma once

#include <ember/core/grid.hpp>
#include <ember/render/palette.hpp>
#include <ember/render/picture.hpp>

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

namespace ember {

/// Takes a file's bytes as they are made. It may throw to end the recording.
using ByteSink = std::function<void(std::string_view)>;

struct Recording {
    Size size;
    std::int64_t frames = 1;
    std::vector<Rgb> palette;
    double frames_per_second = 30;
    int threads = 1;
};

/// The heat levels of a frame's row, counted from the top. A grid may be too large to copy.
using Rows = std::function<std::span<const Heat>(int)>;

[[nodiscard]] inline Rows rows_of(const Grid& grid) {
    return [&grid](int y) { return grid.row(grid.size().height - 1 - y); };
}

[[nodiscard]] inline Rows rows_of(const Picture& picture) {
    return [&picture](int y) { return picture.row(y); };
}

/// Streams frames into one file format, in memory that does not grow with their number.
class Recorder {
public:
    Recorder() = default;
    Recorder(const Recorder&) = delete;
    Recorder& operator=(const Recorder&) = delete;
    virtual ~Recorder() = default;

    /// Whether the file has this frame, counted from 0.
    [[nodiscard]] virtual bool keeps(std::int64_t /*frame*/) const { return true; }

    /// Call it for each frame that the file keeps.
    virtual void add_frame(const Rows& rows) = 0;

    /// Completes the file. An animation may end early, and is then only shorter.
    virtual void finish() {}
};

struct FileFormat {
    enum class Content : std::uint8_t { heat, picture, animation };

    /// The extension, without its dot.
    std::string_view name;
    Content content;
    /// Of each frame.
    double least_bytes_per_pixel = 0;
    int longest_side = max_side;
    /// A good default. Fewer compress better.
    int shades = 256;
    std::unique_ptr<Recorder> (*make)(const Recording&, ByteSink);
};

/// Every file format.
[[nodiscard]] std::span<const FileFormat> file_formats();

/// NumPy's array format: uint8 heat, of shape frames x height x width, with row 0 on top.
[[nodiscard]] std::unique_ptr<Recorder> make_npy_recorder(const Recording& recording,
                                                          ByteSink sink);

/// The last frame as a paletted PNG.
[[nodiscard]] std::unique_ptr<Recorder> make_png_recorder(const Recording& recording,
                                                          ByteSink sink);

/// A GIF that loops. Above 50 frames a second it leaves frames out, and keeps the speed.
[[nodiscard]] std::unique_ptr<Recorder> make_gif_recorder(const Recording& recording,
                                                          ByteSink sink);

/// Uncompressed YUV4MPEG2 video: 4:2:0, with BT.601's colours in the limited range.
[[nodiscard]] std::unique_ptr<Recorder> make_y4m_recorder(const Recording& recording,
                                                          ByteSink sink);

} // namespace ember
