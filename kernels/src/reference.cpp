#include "reference/blaze.hpp"
#include "reference/rise.hpp"

#include <ember/kernels/reference.hpp>

#include <utility>
#include <vector>

namespace ember {
namespace {

class ReferenceKernel final : public Kernel {
public:
    explicit ReferenceKernel(std::unique_ptr<DrawSource> source) : source_(std::move(source)) {}

    int run(const Step& step) override {
        source_->begin_step(step.key);
        for (int height = step.rows.begin; height < step.rows.end; ++height) {
            update_row(step, height);
        }
        return 1;
    }

private:
    void update_row(const Step& step, int height) {
        const std::span<Heat> row = step.grid.row(height);
        below_.assign(row.begin(), row.end());
        draws_.resize(row.size());

        switch (step.rule.id) {
        case RuleId::blaze:
            source_->draw_row(height, reference::blaze_outcomes, draws_);
            reference::blaze_row(step.field->row(height), below_, draws_, row);
            break;
        case RuleId::rise:
            source_->draw_row(height, reference::rise_outcomes, draws_);
            reference::rise_row(below_, draws_, row);
            break;
        }
    }

    std::unique_ptr<DrawSource> source_;
    std::vector<Heat> below_;
    std::vector<Draw> draws_;
};

} // namespace

std::unique_ptr<Kernel> make_reference_kernel(std::unique_ptr<DrawSource> draws) {
    return std::make_unique<ReferenceKernel>(std::move(draws));
}

} // namespace ember
