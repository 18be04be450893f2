#pragma once

#include <ember/core/grid.hpp>
#include <ember/render/palette.hpp>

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
    Size grid;
    std::int64_t frames = 1;
    std::vector<Rgb> palette;
};

/// Streams frames into one file format, in memory that does not grow with the frames or the rows.
class Recorder {
public:
    Recorder() = default;
    Recorder(const Recorder&) = delete;
    Recorder& operator=(const Recorder&) = delete;
    virtual ~Recorder() = default;

    /// The file is complete after as many calls as the recording has frames.
    virtual void add_frame(const Grid& grid) = 0;
};

struct FileFormat {
    /// The extension, without its dot.
    std::string_view name;
    /// Whether it is for looking at, and should show a developed fire.
    bool is_picture;
    /// The least that each cell of each frame adds to the file.
    int bytes_per_cell;
    std::unique_ptr<Recorder> (*make)(const Recording&, ByteSink);
};

/// Every file format.
[[nodiscard]] std::span<const FileFormat> file_formats();

/// NumPy's array format: uint8 heat, of shape frames x height x width, with row 0 on top.
[[nodiscard]] std::unique_ptr<Recorder> make_npy_recorder(const Recording& recording,
                                                          ByteSink sink);

/// The last frame as a paletted PNG, one pixel a cell.
[[nodiscard]] std::unique_ptr<Recorder> make_png_recorder(const Recording& recording,
                                                          ByteSink sink);

} // namespace ember
