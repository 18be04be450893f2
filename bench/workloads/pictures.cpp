#include "pictures.hpp"

#include "encodings.hpp"
#include "plan.hpp"
#include "workloads.hpp"

#include <ember/render/colorizer.hpp>
#include <ember/render/recorder.hpp>
#include <ember/render/viewport.hpp>

#include <benchmark/benchmark.h>

#include <cstring>

namespace ember::bench {
namespace {

constexpr Size small_video{854, 480};

/// All that the window does before it hands the pixels to SDL, with no row skipped.
class WindowFrames final : public Workload {
public:
    explicit WindowFrames(const Engine& engine)
        : kernel_(engine.kernel.make(engine.options)),
          framing_(fill_display(engine.rule, {standard_grid})),
          fire_(developed_fire(engine, framing_.cells, false)), viewport_(framing_, standard_grid),
          colorizer_(default_colors(engine.rule)), bands_(engine.options.bands) {}

    void run_batch(Tally& tally) override {
        tally.cells += fire_.step(*kernel_).cells;
        colorizer_.color(viewport_.draw(fire_), pixels_.data(), standard_grid.width, bands_);
    }

private:
    std::unique_ptr<Kernel> kernel_;
    Framing framing_;
    Simulation fire_;
    Viewport viewport_;
    Colorizer colorizer_;
    BandRunner bands_;
    std::vector<Rgba> pixels_ = std::vector<Rgba>(standard_grid.area());
};

class Copies final : public Workload {
public:
    void run_batch(Tally& /*tally*/) override {
        std::memcpy(to_.data(), from_.data(), from_.size() * sizeof(Rgba));
        benchmark::ClobberMemory();
    }

private:
    std::vector<Rgba> from_ = std::vector<Rgba>(standard_grid.area(), Rgba{{1, 2, 3, 4}});
    std::vector<Rgba> to_ = from_;
};

class Recordings final : public Workload {
public:
    Recordings(const Engine& engine, const FileFormat& format, Size size)
        : format_(format), fire_(developed_fire(engine, size, true)),
          recording_{.size = size,
                     .frames = format.content == FileFormat::Content::picture ? 1 : 4,
                     .palette = with_shades(default_colors(engine.rule), format.shades),
                     .threads = engine.options.bands.threads} {}

    [[nodiscard]] int iterations_per_batch() const override {
        return static_cast<int>(recording_.frames);
    }

    void run_batch(Tally& tally) override {
        // A file's buffer would copy the bytes, so this does too.
        const auto recorder = format_.make(recording_, [&](std::string_view bytes) {
            tally.bytes += std::ssize(buffer_.assign(bytes));
        });
        for (int frame = 0; frame < recording_.frames; ++frame) {
            recorder->add_frame(rows_of(fire_.grid()));
        }
        recorder->finish();
    }

private:
    FileFormat format_;
    Simulation fire_;
    Recording recording_;
    std::string buffer_;
};

} // namespace

std::vector<Subject> plan_window(const Engine& engine) {
    return {{.kind = "window",
             .variant = "frame",
             .engine = engine,
             .threads = engine.threads(),
             .grid = standard_grid,
             .make_workload = [=] { return std::make_unique<WindowFrames>(engine); }},
            {.kind = "window",
             .variant = "memcpy",
             .grid = standard_grid,
             .make_workload = std::make_unique<Copies>}};
}

std::vector<Subject> plan_recordings(const Engine& engine) {
    std::vector<Subject> subjects;
    for (const Size size : {small_video, standard_grid}) {
        for (const FileFormat& format : file_formats()) {
            subjects.push_back({.kind = "record",
                                .variant = std::string(format.name),
                                .engine = engine,
                                .threads = engine.threads(),
                                .grid = size,
                                .make_workload = [=] {
                                    return std::make_unique<Recordings>(engine, format, size);
                                }});
        }
    }
    return subjects;
}

} // namespace ember::bench
