#include <ember/core/arithmetic.hpp>
#include <ember/render/recorder.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <string>
#include <utility>

namespace ember {
namespace {

std::string y4m_header(const Recording& recording) {
    // The rate is a fraction: so many frames in so many seconds.
    constexpr std::int64_t seconds = 1000;
    const std::int64_t frames =
        std::max<std::int64_t>(std::llround(recording.frames_per_second * seconds), 1);
    const std::int64_t common = std::gcd(frames, seconds);
    return fmt::format("YUV4MPEG2 W{} H{} F{}:{} Ip A1:1 C420jpeg XCOLORRANGE=LIMITED\n",
                       recording.size.width, recording.size.height, frames / common,
                       seconds / common);
}

class Y4mRecorder final : public Recorder {
public:
    Y4mRecorder(const Recording& recording, ByteSink sink)
        : size_(recording.size), sink_(std::move(sink)), lumas_(size_.width, '\0'),
          chroma_size_{divide_rounding_up(size_.width, 2), divide_rounding_up(size_.height, 2)},
          blues_(chroma_size_.area(), '\0'), reds_(blues_) {
        // The format cannot name its colour matrix, and readers take it to be BT.601's.
        for (std::size_t level = 0; level < recording.palette.size(); ++level) {
            const auto [red, green, blue] = recording.palette[level];
            const double luma = (0.299 * red + 0.587 * green + 0.114 * blue) / 255;
            const long blueness = std::lround(128 + 224 * (blue / 255.0 - luma) / 1.772);
            const long redness = std::lround(128 + 224 * (red / 255.0 - luma) / 1.402);
            luma_of_.at(level) = static_cast<char>(std::lround(16 + 219 * luma));
            chroma_of_.at(level) = static_cast<std::uint32_t>(blueness | redness << 16);
        }
        sink_(y4m_header(recording));
    }

    void add_frame(const Rows& rows) override {
        sink_("FRAME\n");
        for (int y = 0; y < size_.height; ++y) {
            std::ranges::transform(rows(y), lumas_.begin(),
                                   [&](Heat level) { return luma_of_[level]; });
            sink_(lumas_);
            if (y % 2 == 0) {
                average_chroma(rows(y), rows(std::min(y + 1, size_.height - 1)), y / 2);
            }
        }
        sink_(blues_);
        sink_(reds_);
    }

private:
    /// Over squares of four pixels. At an odd edge, a pixel counts twice.
    void average_chroma(std::span<const Heat> upper, std::span<const Heat> lower, int row) {
        char* const blues = &blues_[Size{chroma_size_.width, row}.area()];
        char* const reds = &reds_[Size{chroma_size_.width, row}.area()];
        const auto average = [&](std::size_t left, std::size_t right) {
            constexpr std::uint32_t rounding = 0x0002'0002;
            const std::uint32_t sums = chroma_of_[upper[left]] + chroma_of_[upper[right]] +
                                       chroma_of_[lower[left]] + chroma_of_[lower[right]] +
                                       rounding;
            blues[left / 2] = static_cast<char>(sums >> 2);
            reds[left / 2] = static_cast<char>(sums >> 18);
        };
        for (std::size_t x = 0; x + 1 < upper.size(); x += 2) {
            average(x, x + 1);
        }
        if (upper.size() % 2 == 1) {
            average(upper.size() - 1, upper.size() - 1);
        }
    }

    Size size_;
    ByteSink sink_;
    std::array<char, 256> luma_of_{};
    /// Both kinds of chroma, in 16 bits each, so that one addition sums them.
    std::array<std::uint32_t, 256> chroma_of_{};
    std::string lumas_;
    Size chroma_size_;
    std::string blues_;
    std::string reds_;
};

} // namespace

std::unique_ptr<Recorder> make_y4m_recorder(const Recording& recording, ByteSink sink) {
    return std::make_unique<Y4mRecorder>(recording, std::move(sink));
}

} // namespace ember
