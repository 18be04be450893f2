#include <ember/render/recorder.hpp>

#include <array>

namespace ember {
namespace {

using enum FileFormat::Content;

constexpr std::array formats{
    FileFormat{
        .name = "npy", .content = heat, .least_bytes_per_pixel = 1, .make = make_npy_recorder},
    FileFormat{.name = "png", .content = picture, .make = make_png_recorder},
    FileFormat{.name = "gif",
               .content = animation,
               .longest_side = 65535,
               .shades = 40,
               .make = make_gif_recorder},
    FileFormat{.name = "y4m",
               .content = animation,
               .least_bytes_per_pixel = 1.5,
               .make = make_y4m_recorder},
};

} // namespace

std::span<const FileFormat> file_formats() {
    return formats;
}

} // namespace ember
