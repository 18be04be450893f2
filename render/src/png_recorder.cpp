#include "png_writer.hpp"

#include <utility>

namespace ember {
namespace {

class PngRecorder final : public Recorder {
public:
    PngRecorder(Recording recording, ByteSink sink)
        : recording_(std::move(recording)), sink_(std::move(sink)) {}

    [[nodiscard]] bool keeps(std::int64_t frame) const override {
        return frame == recording_.frames - 1;
    }

    void add_frame(const Rows& rows) override {
        write_png({.size = recording_.size, .palette = recording_.palette, .rows = rows}, sink_);
    }

private:
    Recording recording_;
    ByteSink sink_;
};

} // namespace

std::unique_ptr<Recorder> make_png_recorder(const Recording& recording, ByteSink sink) {
    return std::make_unique<PngRecorder>(recording, std::move(sink));
}

} // namespace ember
