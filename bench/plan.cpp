#include "plan.hpp"

#include "workloads/encodings.hpp"
#include "workloads/pictures.hpp"
#include "workloads/whole_process.hpp"
#include "workloads/workloads.hpp"

#include <algorithm>
#include <array>
#include <set>

namespace ember::bench {
namespace {

constexpr Size screen_grid{16384, 9216};
constexpr Size gigabyte_grid{32768, 32768};

// From the first cache to 1 GB. The small ones are flat, so that rows stay long.
constexpr std::array size_sweep{Size{2048, 8},    Size{2048, 64}, Size{2048, 256},
                                Size{2048, 1024}, standard_grid,  Size{8192, 3072},
                                Size{8192, 8192}, huge_grid,      gigabyte_grid};

// Each awkward shape, and then a friendly one with as many cells.
constexpr std::array shapes_for_every_rule{Size{1000, 1000}, Size{1024, 977}, Size{4097, 4099},
                                           Size{4096, 4100}};
constexpr std::array shapes_for_rise{Size{max_side, 64}, Size{8192, 8192}, Size{200, 500'000},
                                     Size{10240, 9766}};

class Planner {
public:
    explicit Planner(const Settings& settings) : settings_(settings) {}

    std::vector<Subject> plan() && {
        add_baselines();
        const bool is_whole_suite = settings_.grids.empty();
        for (const Rule& rule : settings_.rules) {
            for (const KernelEntry& kernel : settings_.kernels) {
                if (!kernel.covers(rule)) {
                    continue;
                }
                const Engine engine{rule, kernel, {.bands = {.threads = settings_.threads}}};
                for (const Size grid :
                     is_whole_suite ? std::vector{standard_grid} : settings_.grids) {
                    add_matrix(engine, grid);
                }
                if (is_whole_suite && kernel.vectorised) {
                    add_sizes(engine);
                }
                if (is_whole_suite && is_default(kernel)) {
                    add_shapes(engine);
                    add_display(engine);
                }
            }
        }
        if (settings_.is_everything()) {
            add_ladder();
            add_each(plan_whole_processes());
        }
        return in_running_order(std::move(subjects_));
    }

private:
    using MakeWorkload = std::unique_ptr<Workload> (*)(const Engine&, Size);

    static bool is_default(const KernelEntry& kernel) {
        return kernel.name == kernels().front().name;
    }

    /// They are the first two rungs.
    void add_baselines() {
        const auto add_baseline = [&](const char* name, const ladder::Rung& rung) {
            add({.kind = "baseline",
                 .variant = name,
                 .grid = standard_grid,
                 .make_workload = [&rung] { return make_rung_steps(rung, {}, standard_grid); }});
        };
        add_baseline("rand", ladder::rungs()[0]);
        add_baseline("xorshift", ladder::rungs()[1]);
    }

    /// What the case study needs beyond the rest.
    void add_ladder() {
        add({.kind = "probe", .variant = "clock", .make_workload = make_clock_probe});
        for (const Isa isa : available_isas()) {
            add({.kind = "probe", .variant = std::string(name_of(isa)), .make_workload = [isa] {
                     return make_vector_probe(isa);
                 }});
            add({.kind = "probe",
                 .variant = fmt::format("{}-chain", name_of(isa)),
                 .make_workload = [isa] { return make_vector_chain_probe(isa); }});
            for (const ladder::Rung& rung : ladder::rungs()) {
                for (Subject& subject :
                     plan_rung(rung, {.isa = isa, .bands = {.threads = settings_.threads}})) {
                    if (subject.grid == standard_grid || isa == best_isa()) {
                        add(std::move(subject));
                    }
                }
            }
        }
    }

    /// Each instruction set, and the other ways to run the best one.
    void add_matrix(const Engine& engine, Size grid) {
        for (const Isa isa : available_isas()) {
            Engine on_isa = engine;
            on_isa.options.isa = engine.kernel.vectorised ? isa : best_isa();
            add_steps(on_isa, grid);
        }
        add_threads_and_passes(engine, grid);
        if (is_default(engine.kernel)) {
            add_fire("skipping", make_skipping_steps, engine, grid);
        }
        if (is_default(engine.kernel) && engine.rule.id == RuleId::blaze) {
            add_frames(engine, grid);
        }
    }

    void add_threads_and_passes(const Engine& engine, Size grid) {
        add_steps(engine, grid);
        if (engine.kernel.vectorised && engine.rule.sweep == Sweep::lifted) {
            add_fire("pass", make_lit_passes, engine, grid);
        }
        for (int threads = 1; threads < engine.threads(); threads *= 2) {
            Engine fewer = engine;
            fewer.options.bands.threads = threads;
            add_steps(fewer, grid);
        }
    }

    void add_sizes(const Engine& engine) {
        // On a bottom-up rule, a threaded kernel would only repeat the figures of one thread.
        if (!engine.kernel.threaded || engine.kernel.shares_rows_of(engine.rule)) {
            add_threads_and_passes(engine, huge_grid);
        }
        if (engine.rule.id != RuleId::rise) {
            return;
        }
        for (const Size grid : size_sweep) {
            add_steps(engine, grid);
            if (is_default(engine.kernel) && grid.area() >= standard_grid.area()) {
                add_fire("pass", make_lit_passes, engine, grid);
            }
        }
    }

    void add_shapes(const Engine& engine) {
        const auto add_grids = [&](std::span<const Size> shapes) {
            for (const Size grid : shapes) {
                add_fire("shape", make_lit_steps, engine, grid);
            }
        };
        add_grids(shapes_for_every_rule);
        if (engine.rule.id == RuleId::rise) {
            add_grids(shapes_for_rise);
        }
    }

    void add_display(const Engine& engine) {
        add_each(plan_text_encodings(engine));
        if (settings_.is_everything()) {
            add_each(plan_byte_ladder(engine));
        }
        if (engine.rule.id == RuleId::blaze) {
            const Size default_grid =
                fill_display(engine.rule, display_of(terminal, Glyphs::half)).cells;
            for (const Size grid : {default_grid, screen_grid, gigabyte_grid}) {
                add_frames(engine, grid);
            }
            add({.kind = "start", .make_workload = make_start});
            add_each(plan_image_encodings(engine));
            add_each(plan_window(engine));
            add_each(plan_recordings(engine));
        }
    }

    void add_steps(const Engine& engine, Size grid) {
        add(plan_ceiling(grid, engine.threads()));
        add_fire("step", make_lit_steps, engine, grid);
    }

    void add_frames(const Engine& engine, Size grid) {
        add(plan_ceiling(grid, engine.threads()));
        add_fire("frame", make_frames, engine, grid);
    }

    void add_fire(std::string_view kind, MakeWorkload make, const Engine& engine, Size grid) {
        add({.kind = kind,
             .engine = engine,
             .threads = engine.threads(),
             .grid = grid,
             .make_workload = [=] { return make(engine, grid); }});
    }

    void add_each(std::vector<Subject> subjects) {
        for (Subject& subject : subjects) {
            add(std::move(subject));
        }
    }

    void add(Subject subject) {
        const bool is_too_slow =
            settings_.quick && settings_.grids.empty() && subject.grid == gigabyte_grid;
        if (!is_too_slow) {
            subjects_.push_back(std::move(subject));
        }
    }

    const Settings& settings_;
    std::vector<Subject> subjects_;
};

} // namespace

std::vector<Subject> plan_rung(const ladder::Rung& rung, const KernelOptions& options) {
    const Engine engine{rise_rule, rung.kernel, options};
    std::vector<Subject> subjects;
    for (const Size grid : {standard_grid, huge_grid}) {
        if (rung.obstacle.empty() && (rung.kernel.vectorised || grid == standard_grid)) {
            subjects.push_back(
                {.kind = "rung",
                 .variant = std::string(rung.id),
                 .engine = engine,
                 .threads = engine.threads(),
                 .grid = grid,
                 .is_wrong = rung.is_wrong,
                 .make_workload = [=] { return make_rung_steps(rung, options, grid); }});
        }
    }
    return subjects;
}

Subject plan_ceiling(Size grid, int threads) {
    return {.kind = "ceiling", .threads = threads, .grid = grid, .make_workload = [=] {
                return make_ceiling(grid, threads);
            }};
}

std::vector<Subject> in_running_order(std::vector<Subject> subjects) {
    std::set<std::string> names;
    std::vector<Subject> distinct;
    for (Subject& subject : subjects) {
        if (names.insert(subject.name()).second) {
            distinct.push_back(std::move(subject));
        }
    }
    std::ranges::stable_sort(distinct, {}, [](const Subject& subject) {
        return std::pair(subject.grid.value_or(Size{}).area(), subject.threads);
    });
    return distinct;
}

std::vector<Subject> plan(const Settings& settings) {
    return Planner(settings).plan();
}

} // namespace ember::bench
