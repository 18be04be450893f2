#include "reference/blaze.hpp"
#include "reference/deschamps.hpp"
#include "reference/love.hpp"
#include "reference/psx.hpp"
#include "reference/rise.hpp"

#include <ember/kernels/reference.hpp>

#include <utility>
#include <vector>

namespace ember {
namespace {

using namespace reference;

class ReferenceKernel final : public Kernel {
public:
    explicit ReferenceKernel(std::unique_ptr<DrawSource> source) : source_(std::move(source)) {}

    RowsDone run(const Step& step) override {
        source_->begin_step(step.key);
        handed_up_.assign(step.underneath.begin(), step.underneath.end());
        below_.resize(handed_up_.size());
        draws_.resize(handed_up_.size());

        int height = step.rows.begin;
        for (; height < step.rows.end && !step.is_out_of_heat(height, handed_up_); ++height) {
            const bool is_lifted = step.rule.sweep == Sweep::lifted;
            const int gust = gust_from(source_->draw_chance(height), step.wind);
            move_below(is_lifted ? step.grid.row(height) : handed_up_, gust, step.rule.sides);
            update_row(step, height);
        }
        return {.end = height};
    }

private:
    void move_below(std::span<const Heat> row, int gust, Sides sides) {
        const int width = static_cast<int>(row.size());
        const std::span<Heat> below = below_;
        for (int x = 0; x < width; ++x) {
            const int from = x - gust;
            below[x] =
                row[sides == Sides::wrap ? wrap(from, width) : std::clamp(from, 0, width - 1)];
        }
    }

    void update_row(const Step& step, int height) {
        const std::span<Heat> row = step.grid.row(height);
        const auto draw = [&](int outcomes) {
            source_->draw_row(height, outcomes, draws_);
            return std::span<const Draw>(draws_);
        };
        const auto hand_up_row = [&] { handed_up_.assign(row.begin(), row.end()); };

        switch (step.rule.id) {
        case RuleId::blaze:
            blaze_row(step.field->row(step.number, height), below_, draw(blaze_outcomes), row);
            break;
        case RuleId::rise:
            rise_row(below_, draw(rise_outcomes), row);
            break;
        case RuleId::ember:
            rise_row(below_, draw(rise_outcomes), row);
            hand_up_row();
            break;
        case RuleId::psx:
            psx_row({below_}, {draw(psx_outcomes)}, row, handed_up_);
            break;
        case RuleId::deschamps:
            hand_up_row(); // The row above reads this one as it was.
            deschamps_row({below_}, {draw(deschamps_outcomes)}, row);
            break;
        case RuleId::love:
            love_row({below_}, {draw(love_outcomes)}, row);
            hand_up_row();
            break;
        }
    }

    std::unique_ptr<DrawSource> source_;
    /// What the next row finds underneath it.
    std::vector<Heat> handed_up_;
    /// The row underneath, after the wind.
    std::vector<Heat> below_;
    std::vector<Draw> draws_;
};

} // namespace

std::unique_ptr<Kernel> make_reference_kernel(std::unique_ptr<DrawSource> draws) {
    return std::make_unique<ReferenceKernel>(std::move(draws));
}

} // namespace ember
