#include "options.hpp"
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

/// A fire on its way to the terminal, as `ember-fast` would set it up.
struct Pipeline {
    Pipeline(const Engine& engine, const app::Options& options)
        : kernel(engine.kernel.make(engine.options)),
          fire(developed_fire(engine, options.grid_for(terminal), false)),
          viewport(options.framing_for(terminal), display_of(terminal, options.glyphs).pixels),
          encoder(terminal, options.colors(), options.color.value_or(ColorMode::truecolor),
                  options.glyphs) {
        // The first frame paints every cell, and no later one does.
        static_cast<void>(encoder.encode(viewport.draw(fire)));
    }

    std::unique_ptr<Kernel> kernel;
    Simulation fire;
    Viewport viewport;
    AnsiEncoder encoder;
};

class Frames final : public Workload {
public:
    Frames(const Engine& engine, const app::Options& options) : pipeline_(engine, options) {}

    void run_batch(Tally& tally) override {
        app::Seconds in_kernel{};
        TimedKernel kernel(*pipeline_.kernel, in_kernel);

        const app::Seconds start = app::now();
        tally.cells += pipeline_.fire.step(kernel).cells;
        const app::Seconds stepped = app::now();
        const Picture& picture = pipeline_.viewport.draw(pipeline_.fire);
        const app::Seconds scaled = app::now();
        tally.bytes += std::ssize(pipeline_.encoder.encode(picture));

        tally.encode += app::now() - scaled;
        tally.viewport += scaled - stepped;
        tally.step += in_kernel;
        tally.field += stepped - start - in_kernel;
    }

private:
    Pipeline pipeline_;
};

class Encoding final : public Workload {
public:
    Encoding(const Engine& engine, const app::Options& options) : pipeline_(engine, options) {}

    void get_ready() override {
        pipeline_.fire.step(*pipeline_.kernel);
        picture_ = &pipeline_.viewport.draw(pipeline_.fire);
    }

    void run_batch(Tally& tally) override {
        tally.bytes += std::ssize(pipeline_.encoder.encode(*picture_));
    }

private:
    Pipeline pipeline_;
    const Picture* picture_ = nullptr;
};

} // namespace

std::unique_ptr<Workload> make_frames(const Engine& engine, Size grid) {
    app::Options options;
    options.rule = engine.rule;
    options.grid = grid;
    return std::make_unique<Frames>(engine, options);
}

std::unique_ptr<Workload> make_encoding(const Engine& engine, ColorMode color, Glyphs glyphs) {
    app::Options options;
    options.rule = engine.rule;
    options.color = color;
    options.glyphs = glyphs;
    return std::make_unique<Encoding>(engine, options);
}

} // namespace ember::bench
