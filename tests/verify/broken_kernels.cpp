#include "verify/broken_kernels.hpp"

#include <ember/core/pass.hpp>
#include <ember/kernels/reference.hpp>
#include <ember/kernels/simd.hpp>

#include <algorithm>
#include <array>
#include <random>

namespace ember::test {
namespace {

// Mistakes in the draws. Each changes what the fast generator gives to the reference.

struct SoundDraws : DrawSource {
    void begin_step(std::uint64_t key) override { fast.begin_step(key); }
    double draw_chance(int height) override { return fast.draw_chance(height); }
    void draw_row(int height, int outcomes, std::span<Draw> draws) override {
        fast.draw_row(height, outcomes, draws);
    }

    FastDraws fast;
};

struct UniformRoll final : SoundDraws {
    void draw_row(int height, int /*outcomes*/, std::span<Draw> draws) override {
        constexpr std::array<Draw, 4> draw_for_roll{0, 1, 3, 5};
        fast.draw_row(height, draw_for_roll.size(), draws);
        for (Draw& draw : draws) {
            draw = draw_for_roll.at(draw);
        }
    }
};

/// A decay of 2 has probability 1/3 + 0.01, and a decay of 1 that much less.
struct DecayOffByOnePercent final : SoundDraws {
    void begin_step(std::uint64_t key) override {
        fast.begin_step(key);
        engine.seed(key);
    }

    void draw_row(int height, int outcomes, std::span<Draw> draws) override {
        fast.draw_row(height, outcomes, draws);
        for (Draw& draw : draws) {
            if (draw % 3 == 1 && std::bernoulli_distribution(0.03)(engine)) {
                ++draw;
            }
        }
    }

    std::mt19937_64 engine;
};

/// Draws as if its buffer held 2048. Beyond that, every cell has the outcome that keeps its heat.
struct ShortBuffer final : SoundDraws {
    void draw_row(int height, int outcomes, std::span<Draw> draws) override {
        constexpr Draw centre_without_decay = 3;
        std::ranges::fill(draws, centre_without_decay);
        fast.draw_row(height, outcomes, draws.first(std::min<std::size_t>(draws.size(), 2048)));
    }
};

struct LanesShareStream final : SoundDraws {
    void draw_row(int height, int outcomes, std::span<Draw> draws) override {
        fast.draw_row(height, outcomes, draws);
        for (std::size_t x = 0; x < draws.size(); ++x) {
            draws[x] = draws[x - x % group_cells + x % sizeof(std::uint64_t)];
        }
    }
};

struct SameInEveryFrame final : SoundDraws {
    void begin_step(std::uint64_t key) override {
        first_key = first_key == 0 ? key : first_key;
        fast.begin_step(first_key);
    }

    std::uint64_t first_key = 0;
};

struct SameInEveryRow final : SoundDraws {
    void draw_row(int /*height*/, int outcomes, std::span<Draw> draws) override {
        fast.draw_row(1, outcomes, draws);
    }
};

// Mistakes in the rule. Each drives the simd kernel wrongly.

using Misuse = RowsDone (*)(Kernel& simd, const Step& step, int band_rows);

RowsDone mirrored(Kernel& simd, const Step& step, int /*band_rows*/) {
    const auto flip = [&] {
        for (int height = 0; height < step.rows.end; ++height) {
            std::ranges::reverse(step.grid.row(height));
        }
    };
    flip();
    const RowsDone done = simd.run(step);
    flip();
    return done;
}

RowsDone as_ember(Kernel& simd, const Step& step, int /*band_rows*/) {
    return simd.run({.rule = ember_rule,
                     .grid = step.grid,
                     .rows = step.rows,
                     .underneath = step.underneath,
                     .cold_from = step.rows.end,
                     .number = step.number,
                     .key = step.key,
                     .wind = step.wind,
                     .field = nullptr});
}

/// A band's lowest row reads the row underneath after that band has updated it.
RowsDone late_boundary(Kernel& simd, const Step& step, int band_rows) {
    RowsDone done{.end = step.rows.begin, .bands = 0};
    for (; done.end < step.rows.end; ++done.bands) {
        Step band = step;
        band.rows = {done.end, std::min(done.end + std::max(band_rows, 1), step.rows.end)};
        std::ranges::copy(step.grid.row(done.end - 1), step.grid.row(done.end).begin());
        done.end = simd.run(band).end;
    }
    return done;
}

/// The last column is a copy of its neighbour.
RowsDone copied_side(Kernel& simd, const Step& step, int /*band_rows*/) {
    const RowsDone done = simd.run(step);
    const int inner_column = std::max(step.grid.size().width - 2, 0);
    for (int height = step.rows.begin; height < done.end; ++height) {
        step.grid.row(height).back() = step.grid.row(height)[inner_column];
    }
    return done;
}

class MisusedKernel final : public Kernel {
public:
    MisusedKernel(Misuse misuse, const KernelOptions& options)
        : misuse_(misuse), simd_(make_simd_kernel(options.isa)),
          band_rows_(options.bands.band_rows) {}

    RowsDone run(const Step& step) override { return misuse_(*simd_, step, band_rows_); }

private:
    Misuse misuse_;
    std::unique_ptr<Kernel> simd_;
    int band_rows_;
};

/// Single steps are right, but a pass of several leaves its lowest row out.
class ShortPass final : public Kernel {
public:
    static std::unique_ptr<Kernel> make(const KernelOptions& /*options*/) {
        return std::make_unique<ShortPass>();
    }

    RowsDone run(const Step& step) override { return simd_->run(step); }

    int run_pass(const Pass& pass) override {
        const int rows_left_out = pass.steps() > 1 ? 1 : 0;
        return simd_->run_pass(pass.part({pass.rows().begin + rows_left_out, pass.rows().end}));
    }

private:
    std::unique_ptr<Kernel> simd_ = make_simd_kernel(best_isa());
};

template <class Draws> std::unique_ptr<Kernel> with_draws(const KernelOptions& /*options*/) {
    return make_reference_kernel(std::make_unique<Draws>());
}

template <Misuse Mistake> std::unique_ptr<Kernel> misused(const KernelOptions& options) {
    return std::make_unique<MisusedKernel>(Mistake, options);
}

constexpr BrokenKernel broken(const Rule& rule, std::string_view name,
                              decltype(KernelEntry::make) make, bool uses_fast_draws = false) {
    return {rule,
            {.name = name,
             .summary = "",
             .vectorised = true,
             .threaded = false,
             .uses_fast_draws = uses_fast_draws,
             .make = make}};
}

// These claim a generator of their own, so only the statistics judge them.
constexpr std::array throughout{
    broken(deschamps_rule, "mirrored", misused<mirrored>),
    broken(psx_rule, "uniform roll", with_draws<UniformRoll>),
    broken(rise_rule, "ember in its place", misused<as_ember>),
    broken(rise_rule, "decay off by 0.01", with_draws<DecayOffByOnePercent>),
    broken(rise_rule, "lanes share a stream", with_draws<LanesShareStream>),
    broken(rise_rule, "same draws in every frame", with_draws<SameInEveryFrame>),
    broken(rise_rule, "same draws in every row", with_draws<SameInEveryRow>),
    broken(rise_rule, "nothing past column 2048", with_draws<ShortBuffer>),
    broken(blaze_rule, "lanes share a stream", with_draws<LanesShareStream>),
};

constexpr std::array at_edges{
    broken(rise_rule, "wrong row at a band boundary", misused<late_boundary>, true),
    broken(rise_rule, "wrong side column", misused<copied_side>, true),
    broken(rise_rule, "wrong row in a pass", ShortPass::make, true),
};

} // namespace

std::span<const BrokenKernel> kernels_broken_throughout() {
    return throughout;
}

std::span<const BrokenKernel> kernels_broken_at_edges() {
    return at_edges;
}

} // namespace ember::test
