#include <ember/core/arithmetic.hpp>
#include <ember/core/simulation.hpp>

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <utility>

namespace ember {

Simulation::Simulation(const FireOptions& options) : options_(options), grid_(options.size) {
    if (rule().id == RuleId::blaze) {
        field_.emplace(options.size, options.seed, options.isa);
    }
    set_fuel(options.fuel);
    set_wind(options.wind);
    if (rule().starts_lit) {
        heat_throughout();
    }
}

std::int64_t Simulation::bytes_for(const Rule& rule, Size size) {
    return Grid::bytes_for(size) + (rule.id == RuleId::blaze ? BlazeField::bytes_for(size) : 0);
}

void Simulation::set_fuel(double fuel) {
    if (std::isnan(fuel) || fuel < 0 || fuel > 1) {
        throw std::invalid_argument("fuel goes from 0 to 1");
    }
    options_.fuel = fuel;
    std::ranges::fill(grid_.row(0), source_level());
}

void Simulation::set_wind(double wind) {
    if (std::isnan(wind) || std::abs(wind) > 1) {
        throw std::invalid_argument("wind goes from -1 to 1");
    }
    options_.wind = wind;
    if (field_) {
        field_->set_wind(wind);
    }
}

Heat Simulation::source_level() const {
    const long least = options_.fuel > 0 ? 1 : 0;
    return static_cast<Heat>(std::max(std::lround(options_.fuel * rule().top_level), least));
}

StepWork Simulation::advance(Kernel& kernel, std::int64_t steps) {
    const int height = grid_.size().height;
    const std::int64_t last = steps_taken_ + steps;
    if (height == 1) {
        steps_taken_ = std::max(steps_taken_, last);
        return {};
    }
    StepWork total;
    while (steps_taken_ < last) {
        if (!options_.skip_cold_rows) {
            lit_rows_ = height;
        }
        const auto at_once = static_cast<int>(
            std::min<std::int64_t>(last - steps_taken_, torch_ ? 1 : most_steps_a_pass));
        const StepWork work =
            rule().sweep == Sweep::lifted ? run_pass(kernel, at_once) : run_sweep(kernel);
        total = {.cells = total.cells + work.cells, .bands = std::max(total.bands, work.bands)};
        find_top_of_flames();
        heat_under_torch();
    }
    return total;
}

StepWork Simulation::run_pass(Kernel& kernel, int steps) {
    if (field_) {
        field_->prepare(steps_taken_ + 1, steps_taken_ + steps);
    }
    stages_.clear();
    while (std::ssize(stages_) < steps) {
        const int rows_risen = field_ ? field_->rise_in(steps_taken_ + 1) : 1;
        grid_.lift(rows_risen);
        const int end = std::min(lit_rows_ + rows_risen, grid_.size().height);
        stages_.push_back({.step = next_step(end), .rows_risen = rows_risen});
        lit_rows_ = end;
    }
    const Pass pass(stages_, {1, lit_rows_});
    return {.cells = pass.cells(), .bands = kernel.run_pass(pass)};
}

StepWork Simulation::run_sweep(Kernel& kernel) {
    // Upward, heat can climb any number of rows in one step. The kernel stops where it runs out.
    const auto [width, height] = grid_.size();
    const int end = rule().sweep == Sweep::upward ? height : std::min(lit_rows_ + 1, height);
    Step step = next_step(end);

    // Under `ember` no heat outlasts a step, so a torch has flames only if it acts in mid-sweep.
    const int torch_height = torch_.value_or(Torch{}).height;
    if (rule().id == RuleId::ember && torch_height > 0 && torch_height < end - 1) {
        step.rows.end = torch_height + 1;
        kernel.run(step);
        heat_under_torch();
        step.rows = {torch_height + 1, end};
        step.underneath = grid_.row(torch_height);
    }
    const RowsDone done = kernel.run(step);
    lit_rows_ = done.end;
    return {.cells = std::int64_t{done.end - 1} * width, .bands = done.bands};
}

Step Simulation::next_step(int end) {
    ++steps_taken_;
    return {
        .rule = rule(),
        .grid = grid_.view(),
        .rows = {1, end},
        .underneath = grid_.row(0),
        .cold_from = lit_rows_,
        .number = steps_taken_,
        .key = step_key(options_.seed, steps_taken_),
        .wind = field_ ? 0 : options_.wind,
        .field = field_ ? &*field_ : nullptr,
    };
}

void Simulation::find_top_of_flames() {
    while (options_.skip_cold_rows && lit_rows_ > 1 && is_cold(grid_.row(lit_rows_ - 1))) {
        --lit_rows_;
    }
}

void Simulation::set_torch(std::optional<Torch> torch) {
    torch_ = torch;
    heat_under_torch();
}

void Simulation::heat_under_torch() {
    if (!torch_) {
        return;
    }
    const auto [width, rows] = grid_.size();
    const auto [column, middle, radius] = *torch_;
    const auto share_of_radius = [edge = static_cast<float>(radius) + 0.5F](int cells) {
        return static_cast<float>(cells) / edge;
    };
    const Range columns{std::max(column - radius, 0), std::min(column + radius + 1, width)};
    const Range heights{std::max(middle - radius, 1), std::min(middle + radius + 1, rows)};
    const float hottest = rule().top_level;
    for (int height = heights.begin; height < heights.end; ++height) {
        const std::span<Heat> row = grid_.row(height);
        const float up = share_of_radius(height - middle);
        for (int x = columns.begin; x < columns.end; ++x) {
            const float across = share_of_radius(x - column);
            const float heat = hottest * (1 - up * up - across * across);
            row[x] = static_cast<Heat>(std::max<int>(row[x], static_cast<int>(heat)));
        }
        lit_rows_ = std::max(lit_rows_, height + 1);
    }
}

void Simulation::heat_throughout() {
    for (lit_rows_ = 1; lit_rows_ < grid_.size().height; ++lit_rows_) {
        std::ranges::fill(grid_.row(lit_rows_), rule().top_level);
    }
}

void Simulation::resize(Size size) {
    const Size old_size = grid_.size();
    FireOptions options = options_;
    options.size = size;
    options.rule.starts_lit = false;
    Simulation resized(options);
    resized.steps_taken_ = steps_taken_;

    std::vector<int> old_columns(size.width);
    for (int x = 0; x < size.width; ++x) {
        old_columns[x] = rescale(x, size.width, old_size.width);
    }
    const auto old_height_of = [&](int height) {
        const bool flames_grow = !rule().flame_rows;
        return flames_grow ? rescale(height, size.height, old_size.height) : height;
    };

    for (int height = 1; height < size.height && old_height_of(height) < lit_rows_; ++height) {
        const std::span<const Heat> old_row = grid_.row(old_height_of(height));
        const std::span<Heat> row = resized.grid_.row(height);
        if (old_height_of(height) == old_height_of(height - 1)) {
            std::ranges::copy(resized.grid_.row(height - 1), row.begin());
        } else {
            std::ranges::transform(old_columns, row.begin(), [&](int x) { return old_row[x]; });
        }
        resized.lit_rows_ = height + 1;
    }
    *this = std::move(resized);
}

Grid& Simulation::edit_grid() {
    lit_rows_ = grid_.size().height;
    return grid_;
}

} // namespace ember
