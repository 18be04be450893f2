#include "png_writer.hpp"

#include <utility>

namespace ember {
namespace {

class PngRecorder final : public Recorder {
public:
    PngRecorder(const Recording& recording, ByteSink sink)
        : frames_left_(recording.frames), palette_(recording.palette), sink_(std::move(sink)) {}

    void add_frame(const Grid& grid) override {
        if (--frames_left_ > 0) {
            return;
        }
        const auto row = [&](int y) { return grid.row(grid.size().height - 1 - y).data(); };
        write_png({.size = grid.size(), .palette = palette_, .row = row}, sink_);
    }

private:
    std::int64_t frames_left_;
    std::vector<Rgb> palette_;
    ByteSink sink_;
};

} // namespace

std::unique_ptr<Recorder> make_png_recorder(const Recording& recording, ByteSink sink) {
    return std::make_unique<PngRecorder>(recording, std::move(sink));
}

} // namespace ember
