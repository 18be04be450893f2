#include "commands/commands.hpp"
#include "engine.hpp"
#include "terminal/full_screen.hpp"
#include "terminal/input.hpp"
#include "terminal/pacer.hpp"
#include "terminal/painter.hpp"

#include <algorithm>
#include <limits>
#include <optional>

namespace ember::app {
namespace {

Size screen_size(const Options& options) {
    return options.terminal.value_or(terminal_size());
}

class LiveFire {
public:
    LiveFire(const Options& options, Engine& engine)
        : options_(options), engine_(engine), screen_(std::in_place),
          pacer_(options.fps.value_or(options.rule.steps_per_second), now()),
          end_time_(now() +
                    Seconds(options.duration.value_or(std::numeric_limits<double>::infinity()))) {}

    void run() {
        while (!is_over()) {
            advance();
            draw();
            wait_for_next_step();
        }
    }

private:
    [[nodiscard]] bool is_over() const {
        const bool frames_done = options_.frames && engine_.stats().steps >= *options_.frames;
        return quit_ || stop_requested() || frames_done || now() >= end_time_;
    }

    void advance() {
        do {
            engine_.step();
            pacer_.note_step(now());
        } while (pacer_.should_drop_frame(now()) && !is_over());
    }

    void draw() {
        if (stop_requested()) {
            return;
        }
        const Seconds start = now();
        if (!painter_) {
            const Size terminal = screen_size(options_);
            engine_.resize(options_.grid_for(terminal));
            painter_.emplace(options_, terminal);
        }
        quit_ |= !painter_->paint(engine_);
        pacer_.note_draw(start, now());
    }

    /// Looks at the input once even if the step is overdue.
    void wait_for_next_step() {
        while (!is_over()) {
            handle(input_.wait_until(std::min(pacer_.next_step_due(), end_time_)));
            if (now() >= pacer_.next_step_due()) {
                return;
            }
            if (!painter_) {
                draw();
            }
        }
    }

    void handle(const Input::Events& events) {
        quit_ |= events.quit;
        const auto [resized, suspend, continued] = events.signals;
        // SIGSTOP gives no notice, so after any pause a shell may have changed the terminal.
        if (suspend || continued) {
            release_and_retake_screen(suspend);
        }
        // What was on the screen may be gone, even if its size is the same.
        if (resized || suspend || continued) {
            painter_.reset();
        }
    }

    void release_and_retake_screen(bool suspend) {
        const Seconds start = now();
        screen_.reset();
        if (suspend) {
            TerminalSignals::suspend();
        }
        // `kill %1` continues a job only so that it can end.
        if (!stop_requested()) {
            screen_.emplace();
        }
        const Seconds pause = now() - start;
        end_time_ += pause;
        engine_.stats().started += pause;
        pacer_.resume(now());
    }

    const Options& options_;
    Engine& engine_;
    GracefulStop graceful_stop_;
    Input input_;
    std::optional<FullScreen> screen_;
    /// Empty when the screen has to be measured and painted afresh.
    std::optional<Painter> painter_;
    Pacer pacer_;
    Seconds end_time_;
    bool quit_ = false;
};

} // namespace

Stats burn_in_terminal(const Options& options) {
    Engine engine(options, screen_size(options));
    engine.warm_up(options.warmup.value_or(0));
    LiveFire(options, engine).run();
    return engine.stats();
}

} // namespace ember::app
