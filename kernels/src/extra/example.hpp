#pragma once

// A kernel to copy: `rise` alone, with a generator of its own. docs/extending.md explains it.

#include <ember/core/arithmetic.hpp>
#include <ember/kernels/draws.hpp>
#include <ember/kernels/registry.hpp>

#include <algorithm>
#include <vector>

namespace ember::example {

class HashKernel final : public Kernel {
public:
    RowsDone run(const Step& step) override {
        for (int height = step.rows.begin; height < step.rows.end; ++height) {
            update(step.grid.row(height), derive_key(step.key, height), step.wind);
        }
        return {.end = step.rows.end};
    }

private:
    void update(std::span<Heat> row, std::uint64_t row_key, double wind) {
        // The grid has been lifted, so the row holds the one that was underneath.
        below_.assign(row.begin(), row.end());
        const int last = static_cast<int>(row.size()) - 1;
        const int gust = gust_from(FastDraws::chance_of(row_key), wind);

        for (int x = 0; x <= last; ++x) {
            const auto draw = static_cast<int>(derive_key(row_key, x + 1) % 9);
            const int drifted = std::clamp(x + draw / 3 - 1, 0, last);
            const int heat = below_[std::clamp(drifted - gust, 0, last)];
            row[x] = static_cast<Heat>(std::max(heat - draw % 3, 0));
        }
    }

    std::vector<Heat> below_;
};

inline const KernelRegistration registration({
    .name = "example",
    .summary = "one hash a cell, to copy for a kernel of your own",
    .only_rule = rise_rule,
    .make = [](const KernelOptions&) -> std::unique_ptr<Kernel> {
        return std::make_unique<HashKernel>();
    },
});

} // namespace ember::example
