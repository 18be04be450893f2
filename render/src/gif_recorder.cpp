#include "distinct_colors.hpp"

#include <ember/render/recorder.hpp>

#include <gif_lib.h>

#include <bit>
#include <cmath>
#include <deque>
#include <future>
#include <new>
#include <stdexcept>
#include <string>
#include <utility>

namespace ember {
namespace {

// A delay is in hundredths of a second. Browsers play any shorter one than this as ten.
constexpr int shortest_delay = 2;
constexpr int longest_delay = 65535;

// Frames that wait for a thread are copies.
constexpr std::int64_t most_pixels_in_flight = 64 << 20;

/// A GIF in memory, whose bytes can be taken as they come.
class GifWriter {
public:
    GifWriter(Size size, std::span<const Rgb> palette) {
        // A table has a power of two of colours, and at least two.
        std::vector<GifColorType> colors(std::bit_ceil(std::max<std::size_t>(palette.size(), 2)));
        std::ranges::transform(palette, colors.begin(), [](Rgb color) {
            return GifColorType{color.red, color.green, color.blue};
        });
        const ColorMapObject table{.ColorCount = static_cast<int>(colors.size()),
                                   .BitsPerPixel = std::countr_zero(colors.size()),
                                   .SortFlag = false,
                                   .Colors = colors.data()};
        if (!file_) {
            throw std::bad_alloc();
        }
        EGifSetGifVersion(file_.get(), true);
        check(EGifPutScreenDesc(file_.get(), size.width, size.height, 8, 0, &table));
    }

    void loop_forever() {
        constexpr std::string_view application = "NETSCAPE2.0";
        constexpr std::array<GifByteType, 3> without_end{1, 0, 0};
        check(EGifPutExtensionLeader(file_.get(), APPLICATION_EXT_FUNC_CODE));
        check(EGifPutExtensionBlock(file_.get(), application.size(), application.data()));
        check(EGifPutExtensionBlock(file_.get(), without_end.size(), without_end.data()));
        check(EGifPutExtensionTrailer(file_.get()));
    }

    /// The pixels reach from row `top` down. Those above stay as they were.
    void add_image(std::span<GifPixelType> pixels, int top, int delay) {
        const GraphicsControlBlock control{.DisposalMode = DISPOSE_DO_NOT,
                                           .UserInputFlag = false,
                                           .DelayTime = delay,
                                           .TransparentColor = NO_TRANSPARENT_COLOR};
        std::array<GifByteType, 4> block{};
        EGifGCBToExtension(&control, block.data());
        check(EGifPutExtension(file_.get(), GRAPHICS_EXT_FUNC_CODE, block.size(), block.data()));

        const int width = file_->SWidth;
        check(EGifPutImageDesc(file_.get(), 0, top, width, file_->SHeight - top, false, nullptr));
        for (; !pixels.empty(); pixels = pixels.subspan(width)) {
            check(EGifPutLine(file_.get(), pixels.data(), width));
        }
    }

    void close() { file_.reset(); }
    [[nodiscard]] std::string take_bytes() { return std::exchange(bytes_, {}); }

private:
    struct Close {
        void operator()(GifFileType* file) const { EGifCloseFile(file, nullptr); }
    };

    static int collect(GifFileType* file, const GifByteType* bytes, int count) noexcept {
        static_cast<std::string*>(file->UserData)
            ->append(reinterpret_cast<const char*>(bytes), count);
        return count;
    }

    void check(int status) const {
        if (status != GIF_OK) {
            throw std::runtime_error(std::string("giflib: ") + GifErrorString(file_->Error));
        }
    }

    std::string bytes_;
    std::unique_ptr<GifFileType, Close> file_{EGifOpen(&bytes_, collect, nullptr)};
};

class GifRecorder final : public Recorder {
public:
    GifRecorder(Recording recording, ByteSink sink)
        : recording_(std::move(recording)), sink_(std::move(sink)), palette_(recording_.palette),
          stride_(std::llround(std::ceil(recording_.frames_per_second * shortest_delay / 100))),
          most_in_flight_(std::clamp<std::int64_t>(most_pixels_in_flight / recording_.size.area(),
                                                   1, recording_.threads)),
          writer_(recording_.size, palette_.colors) {
        writer_.loop_forever();
        sink_(writer_.take_bytes());
    }

    [[nodiscard]] bool keeps(std::int64_t frame) const override { return frame % stride_ == 0; }

    void add_frame(const Rows& rows) override {
        const std::int64_t next_frame = std::min(frame_ + stride_, recording_.frames);
        const auto delay = static_cast<int>(std::clamp<std::int64_t>(
            start_of(next_frame) - start_of(frame_), shortest_delay, longest_delay));
        frame_ = next_frame;

        // The sky above this frame's flames and the last one's is on the screen already.
        int top = 0;
        while (top < recording_.size.height - 1 && is_cold(rows(top))) {
            ++top;
        }
        top = std::min(top, std::exchange(last_top_, top));

        pass_on_images(most_in_flight_ - 1);
        images_.push_back(std::async(std::launch::async, &GifRecorder::compress, this,
                                     pixels_of(rows, top), top, delay));
    }

    void finish() override {
        pass_on_images(0);
        writer_.close();
        sink_(writer_.take_bytes());
    }

private:
    /// Rounding the times and not the delays keeps the speed exact.
    [[nodiscard]] std::int64_t start_of(std::int64_t frame) const {
        return std::llround(100 * static_cast<double>(frame) / recording_.frames_per_second);
    }

    [[nodiscard]] std::vector<GifPixelType> pixels_of(const Rows& rows, int top) const {
        std::vector<GifPixelType> pixels(
            Size{recording_.size.width, recording_.size.height - top}.area());
        auto pixel = pixels.begin();
        for (int y = top; y < recording_.size.height; ++y) {
            pixel = std::ranges::transform(rows(y), pixel, [&](Heat level) {
                        return palette_.index_of[level];
                    }).out;
        }
        return pixels;
    }

    /// Compression takes nearly all the time, and starts afresh in each image. So each is written
    /// by a thread into a GIF of its own, and cut out of it.
    [[nodiscard]] std::string compress(std::vector<GifPixelType> pixels, int top, int delay) const {
        GifWriter alone(recording_.size, palette_.colors);
        static_cast<void>(alone.take_bytes());
        alone.add_image(pixels, top, delay);
        return alone.take_bytes();
    }

    void pass_on_images(std::int64_t most_left) {
        for (; std::ssize(images_) > most_left; images_.pop_front()) {
            sink_(images_.front().get());
        }
    }

    Recording recording_;
    ByteSink sink_;
    DistinctColors palette_;
    std::int64_t stride_;
    std::int64_t most_in_flight_;
    GifWriter writer_;
    std::int64_t frame_ = 0;
    int last_top_ = 0;
    /// Last, so that its threads end before the rest goes.
    std::deque<std::future<std::string>> images_;
};

} // namespace

std::unique_ptr<Recorder> make_gif_recorder(const Recording& recording, ByteSink sink) {
    return std::make_unique<GifRecorder>(recording, std::move(sink));
}

} // namespace ember
