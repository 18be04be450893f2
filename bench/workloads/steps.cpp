#include "workloads.hpp"

#include <algorithm>

namespace ember::bench {
namespace {

// `rise` loses at most two levels a step, so a hot grid is still lit after these and one more.
constexpr int most_single_steps = 6;

// From here on, waking a thread and reading the clock are lost in a step.
constexpr std::int64_t long_step_cells = 50'000'000;

constexpr Size largest_to_develop{3840, 2160};

FireOptions fire_of(const Engine& engine, Size grid, bool skip_cold_rows) {
    return {.rule = engine.rule,
            .size = grid,
            .seed = 1,
            .skip_cold_rows = skip_cold_rows,
            .isa = engine.options.isa};
}

class LitSteps final : public Workload {
public:
    LitSteps(const Engine& engine, Size grid, int steps_at_once)
        : kernel_(engine.kernel.make(engine.options)), fire_(fire_of(engine, grid, false)),
          steps_at_once_(steps_at_once),
          is_quick_(engine.kernel.vectorised && grid.area() < long_step_cells) {
        // The first step draws the whole field, and starts the threads.
        fire_.step(*kernel_);
    }

    [[nodiscard]] int iterations_per_batch() const override {
        return std::max(steps_at_once_, is_quick_ ? most_single_steps : 2);
    }

    void get_ready() override {
        fire_.heat_throughout();
        // The other threads fell asleep meanwhile, and their rows moved to this one's cache.
        if (is_quick_) {
            fire_.step(*kernel_);
        }
    }

    void run_batch(Tally& tally) override {
        for (int left = iterations_per_batch(); left > 0; left -= steps_at_once_) {
            tally.cells += fire_.advance(*kernel_, steps_at_once_).cells;
        }
    }

private:
    std::unique_ptr<Kernel> kernel_;
    Simulation fire_;
    int steps_at_once_;
    bool is_quick_;
};

class RungSteps final : public Workload {
public:
    RungSteps(const ladder::Rung& rung, Isa isa, Size grid)
        : fire_(rung.make_fire(grid, isa)), cells_(grid.area() - grid.width),
          steps_(rung.kernel.vectorised && grid.area() < long_step_cells ? most_single_steps : 1) {}

    [[nodiscard]] int iterations_per_batch() const override { return steps_; }

    /// With an untimed step, as for the kernels. On a huge grid the first one also pays for pages.
    void get_ready() override {
        fire_->heat_throughout();
        if (steps_ > 1 || (steps_taken_ == 0 && cells_ >= long_step_cells)) {
            fire_->step(step_key(1, ++steps_taken_));
        }
    }

    void run_batch(Tally& tally) override {
        for (int step = 0; step < steps_; ++step) {
            fire_->step(step_key(1, ++steps_taken_));
            tally.cells += cells_;
        }
    }

private:
    std::unique_ptr<ladder::Fire> fire_;
    std::int64_t cells_;
    int steps_;
    std::int64_t steps_taken_ = 0;
};

class SkippingSteps final : public Workload {
public:
    SkippingSteps(const Engine& engine, Size grid)
        : kernel_(engine.kernel.make(engine.options)), fire_(developed_fire(engine, grid, true)) {}

    void run_batch(Tally& tally) override { tally.cells += fire_.step(*kernel_).cells; }

private:
    std::unique_ptr<Kernel> kernel_;
    Simulation fire_;
};

} // namespace

Simulation developed_fire(const Engine& engine, Size grid, bool skip_cold_rows) {
    const bool is_large = grid.area() > largest_to_develop.area();
    Simulation fire(fire_of(engine, is_large ? largest_to_develop : grid, skip_cold_rows));
    const auto kernel = engine.kernel.make(engine.options);
    fire.advance(*kernel, engine.rule.steps_to_develop);
    if (is_large) {
        fire.resize(grid);
        fire.step(*kernel);
    }
    return fire;
}

std::unique_ptr<Workload> make_lit_steps(const Engine& engine, Size grid) {
    return std::make_unique<LitSteps>(engine, grid, 1);
}

std::unique_ptr<Workload> make_lit_passes(const Engine& engine, Size grid) {
    return std::make_unique<LitSteps>(engine, grid, most_steps_a_pass);
}

std::unique_ptr<Workload> make_rung_steps(const ladder::Rung& rung, const KernelOptions& options,
                                          Size grid) {
    if (rung.make_fire != nullptr) {
        return std::make_unique<RungSteps>(rung, options.isa, grid);
    }
    return std::make_unique<LitSteps>(Engine{rise_rule, rung.kernel, options}, grid,
                                      rung.steps_at_once);
}

std::unique_ptr<Workload> make_skipping_steps(const Engine& engine, Size grid) {
    return std::make_unique<SkippingSteps>(engine, grid);
}

} // namespace ember::bench
