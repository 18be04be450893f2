#include <ember/core/arithmetic.hpp>
#include <ember/core/simulation.hpp>

#include <algorithm>
#include <cstring>
#include <utility>

namespace ember {
namespace {

// A row is cold if its first cell is, and every cell equals the next. `memcmp` is vectorised.
bool is_cold(std::span<const Heat> row) {
    return row[0] == 0 && std::memcmp(row.data(), row.data() + 1, row.size() - 1) == 0;
}

} // namespace

Simulation::Simulation(const FireOptions& options) : options_(options), grid_(options.size) {
    std::ranges::fill(grid_.row(0), rule().top_level);
    if (rule().id == RuleId::blaze) {
        field_.emplace(options.size, options.seed);
    }
}

std::int64_t Simulation::bytes_for(const Rule& rule, Size size) {
    return Grid::bytes_for(size) + (rule.id == RuleId::blaze ? BlazeField::bytes_for(size) : 0);
}

StepWork Simulation::step(Kernel& kernel) {
    ++steps_taken_;
    const int first_row = feed();
    const int end_row = options_.skip_cold_rows ? lit_rows_ : grid_.size().height;

    // The seed is hashed first. Otherwise some other seed would give the same draws a step later.
    const std::uint64_t key = derive_key(derive_key(options_.seed, 0), steps_taken_);
    const int bands = kernel.run({
        .rule = rule(),
        .grid = grid_,
        .rows = {first_row, end_row},
        .key = key,
        .field = field_ ? &*field_ : nullptr,
    });

    while (options_.skip_cold_rows && lit_rows_ > 1 && is_cold(grid_.row(lit_rows_ - 1))) {
        --lit_rows_;
    }
    return {.cells = std::int64_t{end_row - 1} * grid_.size().width, .bands = bands};
}

int Simulation::feed() {
    if (grid_.size().height == 1) {
        return 1;
    }
    const int new_rows = field_ ? field_->advance_to(steps_taken_) : 1;
    grid_.lift(new_rows);
    lit_rows_ = std::min(lit_rows_ + new_rows, grid_.size().height);

    if (!field_) {
        std::ranges::copy(grid_.row(0), grid_.row(1).begin());
        return 1;
    }
    for (int height = new_rows; height >= 1; --height) {
        field_->fill_newborn(height, grid_.row(height));
    }
    return new_rows + 1;
}

void Simulation::resize(Size size) {
    const Size old_size = grid_.size();
    FireOptions options = options_;
    options.size = size;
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
