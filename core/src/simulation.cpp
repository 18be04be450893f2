#include <ember/core/arithmetic.hpp>
#include <ember/core/simulation.hpp>

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <utility>

namespace ember {

Simulation::Simulation(const FireOptions& options) : options_(options), grid_(options.size) {
    if (rule().id == RuleId::blaze) {
        field_.emplace(options.size, options.seed);
    }
    set_fuel(options.fuel);
    set_wind(options.wind);
    for (; rule().starts_lit && lit_rows_ < options.size.height; ++lit_rows_) {
        std::ranges::fill(grid_.row(lit_rows_), rule().top_level);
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

StepWork Simulation::step(Kernel& kernel) {
    ++steps_taken_;
    const int height = grid_.size().height;
    if (height == 1) {
        return {};
    }
    if (!options_.skip_cold_rows) {
        lit_rows_ = height;
    }

    const Range rows = prepare_rows();
    const RowsDone done = kernel.run({
        .rule = rule(),
        .grid = grid_,
        .rows = rows,
        .underneath = grid_.row(0),
        .cold_from = lit_rows_,
        .key = step_key(options_.seed, steps_taken_),
        .wind = field_ ? 0 : options_.wind,
        .field = field_ ? &*field_ : nullptr,
    });

    lit_rows_ = done.end;
    while (options_.skip_cold_rows && lit_rows_ > 1 && is_cold(grid_.row(lit_rows_ - 1))) {
        --lit_rows_;
    }
    return {.cells = std::int64_t{done.end - 1} * grid_.size().width, .bands = done.bands};
}

Range Simulation::prepare_rows() {
    const int height = grid_.size().height;
    if (rule().sweep == Sweep::upward) {
        // Heat can climb any number of rows in one step. The kernel stops where it runs out.
        return {1, height};
    }

    const int rows_risen = field_ ? field_->advance_to(steps_taken_) : 1;
    const int end = std::min(lit_rows_ + rows_risen, height);
    if (rule().sweep == Sweep::downward) {
        return {1, end};
    }

    grid_.lift(rows_risen);
    if (!field_) {
        std::ranges::copy(grid_.row(0), grid_.row(1).begin());
        return {1, end};
    }
    for (int newborn = rows_risen; newborn >= 1; --newborn) {
        field_->fill_newborn(newborn, source_level(), grid_.row(newborn));
    }
    return {rows_risen + 1, end};
}

void Simulation::resize(Size size) {
    const Size old_size = grid_.size();
    FireOptions options = options_;
    options.size = size;
    options.rule.starts_lit = false;
    Simulation resized(options);
    resized.steps_taken_ = steps_taken_;

    const bool flames_grow = !rule().flame_rows;
    for (int height = 1; height < size.height; ++height) {
        const int old_height = flames_grow ? rescale(height, size.height, old_size.height) : height;
        if (old_height >= lit_rows_) {
            break;
        }
        const std::span<const Heat> old_row = grid_.row(old_height);
        const std::span<Heat> row = resized.grid_.row(height);
        for (int x = 0; x < size.width; ++x) {
            row[x] = old_row[rescale(x, size.width, old_size.width)];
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
