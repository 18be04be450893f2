#include <ember/render/recorder.hpp>

#include <array>

namespace ember {
namespace {

constexpr std::array formats{
    FileFormat{.name = "npy", .is_picture = false, .bytes_per_cell = 1, .make = make_npy_recorder},
    FileFormat{.name = "png", .is_picture = true, .bytes_per_cell = 0, .make = make_png_recorder},
};

} // namespace

std::span<const FileFormat> file_formats() {
    return formats;
}

} // namespace ember
