#include "encodings.hpp"
#include "workloads.hpp"

#include <ember/render/viewport.hpp>

namespace ember::bench {
namespace {

using app::Stopwatch;

/// Keeps the time that another kernel takes. The rest of a step is the field's.
class TimedKernel final : public Kernel {
public:
    TimedKernel(Kernel& kernel, app::Seconds& total) : kernel_(kernel), total_(total) {}

    RowsDone run(const Step& step) override {
        const Stopwatch stopwatch(total_);
        return kernel_.run(step);
    }

    int run_pass(const Pass& pass) override {
        const Stopwatch stopwatch(total_);
        return kernel_.run_pass(pass);
    }

private:
    Kernel& kernel_;
    app::Seconds& total_;
};

constexpr Display display = display_of(terminal, Glyphs::half);

/// A fire on its way to the terminal, as `ember-fast` would set it up.
class Frames final : public Workload {
public:
    Frames(const Engine& engine, Size grid)
        : kernel_(engine.kernel.make(engine.options)), fire_(developed_fire(engine, grid, false)),
          viewport_(frame_fire(engine.rule, grid, display), display.pixels),
          encoder_(
              shipped_encoder(ColorMode::truecolor, Glyphs::half)(default_colors(engine.rule))) {
        // The first frame paints every cell, and no later one does.
        static_cast<void>(encoder_->encode(viewport_.draw(fire_)));
    }

    void run_batch(Tally& tally) override {
        app::Seconds in_kernel{};
        TimedKernel kernel(*kernel_, in_kernel);

        const app::Seconds start = app::now();
        tally.cells += fire_.step(kernel).cells;
        const app::Seconds stepped = app::now();
        const Picture& picture = viewport_.draw(fire_);
        const app::Seconds scaled = app::now();
        tally.bytes += std::ssize(encoder_->encode(picture));

        tally.encode += app::now() - scaled;
        tally.viewport += scaled - stepped;
        tally.step += in_kernel;
        tally.field += stepped - start - in_kernel;
    }

private:
    std::unique_ptr<Kernel> kernel_;
    Simulation fire_;
    Viewport viewport_;
    std::unique_ptr<Encoder> encoder_;
};

} // namespace

std::unique_ptr<Workload> make_frames(const Engine& engine, Size grid) {
    return std::make_unique<Frames>(engine, grid);
}

} // namespace ember::bench
