#include <ember/render/recorder.hpp>

#include <fmt/format.h>

#include <string>
#include <utility>

namespace ember {
namespace {

using namespace std::string_view_literals;

/// Version 1.0: a magic string, a 16-bit little-endian length, and a Python literal padded so that
/// the data starts at a multiple of 64. The literal for the largest shape fits in 118 bytes.
std::string npy_header(const Recording& recording) {
    constexpr std::string_view magic_and_version = "\x93NUMPY\x01\x00"sv;
    constexpr char literal_bytes = 118;
    const std::string literal =
        fmt::format("{{'descr': '|u1', 'fortran_order': False, 'shape': ({}, {}, {}), }}",
                    recording.frames, recording.size.height, recording.size.width);
    return fmt::format("{}{}{}{:<{}}\n", magic_and_version, literal_bytes, '\0', literal,
                       literal_bytes - 1);
}

class NpyRecorder final : public Recorder {
public:
    NpyRecorder(const Recording& recording, ByteSink sink)
        : height_(recording.size.height), sink_(std::move(sink)) {
        sink_(npy_header(recording));
    }

    void add_frame(const Rows& rows) override {
        for (int y = 0; y < height_; ++y) {
            const std::span<const Heat> row = rows(y);
            sink_({reinterpret_cast<const char*>(row.data()), row.size()});
        }
    }

private:
    int height_;
    ByteSink sink_;
};

} // namespace

std::unique_ptr<Recorder> make_npy_recorder(const Recording& recording, ByteSink sink) {
    return std::make_unique<NpyRecorder>(recording, std::move(sink));
}

} // namespace ember
