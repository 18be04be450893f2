#include <ember/render/recorder.hpp>

#include <png.h>
#include <zlib.h>

#include <new>
#include <stdexcept>
#include <string>
#include <utility>

namespace ember {
namespace {

/// libpng's row-by-row interface. Its one-call interface would need a second copy of the grid.
class PngRecorder final : public Recorder {
public:
    PngRecorder(const Recording& recording, ByteSink sink)
        : frames_left_(recording.frames), sink_(std::move(sink)),
          png_(png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr)),
          info_(png_create_info_struct(png_)) {
        if (info_ == nullptr) {
            png_destroy_write_struct(&png_, nullptr);
            throw std::bad_alloc();
        }
        for (const Rgb color : recording.palette) {
            palette_.push_back({color.red, color.green, color.blue});
        }
    }

    ~PngRecorder() override { png_destroy_write_struct(&png_, &info_); }

    void add_frame(const Grid& grid) override {
        if (--frames_left_ > 0) {
            return;
        }
        run([&] { write_header(grid.size()); });
        for (int height = grid.size().height - 1; height >= 0; --height) {
            run([&] { png_write_row(png_, grid.row(height).data()); });
        }
        run([&] { png_write_end(png_, nullptr); });
    }

private:
    /// Makes calls to libpng, and then passes on what they wrote. That way no exception from the
    /// sink crosses C code, and libpng's longjmp skips no destructor.
    template <class Calls> void run(Calls calls) {
        // NOLINTNEXTLINE(modernize-avoid-setjmp-longjmp): it is how libpng reports errors
        if (setjmp(png_jmpbuf(png_)) != 0) {
            throw std::runtime_error("libpng could not encode the picture");
        }
        calls();
        sink_(written_);
        written_.clear();
    }

    void write_header(Size size) {
        const auto collect = [](png_structp png, png_bytep bytes, std::size_t count) noexcept {
            static_cast<std::string*>(png_get_io_ptr(png))
                ->append(reinterpret_cast<char*>(bytes), count);
        };
        png_set_write_fn(png_, &written_, collect, [](png_structp) {});
        png_set_user_limits(png_, max_side, max_side);

        // Neighbours in a row have similar heat, but longer patterns do not recur. Differences and
        // run lengths are both smaller and faster than zlib's default search for matches.
        png_set_filter(png_, PNG_FILTER_TYPE_BASE, PNG_FILTER_SUB);
        png_set_compression_strategy(png_, Z_RLE);

        png_set_IHDR(png_, info_, size.width, size.height, 8, PNG_COLOR_TYPE_PALETTE,
                     PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_BASE, PNG_FILTER_TYPE_BASE);
        png_set_PLTE(png_, info_, palette_.data(), static_cast<int>(palette_.size()));
        png_write_info(png_, info_);
    }

    std::int64_t frames_left_;
    ByteSink sink_;
    std::vector<png_color> palette_;
    std::string written_;
    png_structp png_;
    png_infop info_;
};

} // namespace

std::unique_ptr<Recorder> make_png_recorder(const Recording& recording, ByteSink sink) {
    return std::make_unique<PngRecorder>(recording, std::move(sink));
}

} // namespace ember
