#include "whole_process.hpp"

#include "pty_process.hpp"
#include "terminal/abilities.hpp"
#include "terminal/environment.hpp"
#include "workloads.hpp"

#include <algorithm>
#include <deque>

namespace ember::bench {
namespace {

using app::Seconds;
using Command = std::vector<std::string>;

constexpr std::string_view answer = "\x1b[?62c";

Command ember_fast(const Rule& rule, Command flags) {
    flags.insert(flags.begin(), {EMBER_FAST, "--seed=1", fmt::format("--rule={}", rule.name),
                                 fmt::format("--warmup={}", rule.steps_to_develop)});
    return flags;
}

/// As near as `ember-fast` comes to what DOOM-fire-zig does.
Command unpaced(std::optional<Size> grid) {
    Command command = ember_fast(psx_rule, {"--color=256", "--glyphs=blocks", "--fps=0"});
    if (grid) {
        command.push_back(fmt::format("--grid={}x{}", grid->width, grid->height));
    }
    return command;
}

/// A terminal that takes no time to parse.
class Drain final : public Workload {
public:
    Drain(std::shared_ptr<PtyProcess> process, std::string_view reply, int frames)
        : process_(std::move(process)), reply_(reply), frames_(frames) {}

    [[nodiscard]] int iterations_per_batch() const override { return frames_; }

    /// Passes the start, and what the pty has buffered since the last batch.
    void get_ready() override {
        for (int frame = 0; frame < 8; ++frame) {
            take_frame();
        }
        cpu_at_start_ = process_->cpu_time();
    }

    void run_batch(Tally& tally) override {
        for (int frame = 0; frame < frames_; ++frame) {
            tally.bytes += take_frame();
        }
        tally.cpu += process_->cpu_time() - cpu_at_start_;
    }

private:
    std::int64_t take_frame() {
        const std::int64_t bytes = process_->next_frame().value_or(PtyProcess::Frame{}).bytes;
        process_->type(reply_);
        return bytes;
    }

    std::shared_ptr<PtyProcess> process_;
    std::string_view reply_;
    int frames_;
    Seconds cpu_at_start_{};
};

std::unique_ptr<Workload> make_drain(Command command, int frames) {
    return std::make_unique<Drain>(std::make_shared<PtyProcess>(std::move(command), app::fence),
                                   answer, frames);
}

/// It shows an introduction for 20 seconds, so it starts once. Between its rows it blocks on the
/// pty.
std::unique_ptr<Workload> make_peer_drain(const std::string& program, int frames) {
    static std::shared_ptr<PtyProcess> peer;
    if (!peer) {
        peer = std::make_shared<PtyProcess>(Command{program}, " fps ]");
        peer->type("\n");
        // Its fire starts cold.
        for (int frame = 0; frame < psx_rule.steps_to_develop; ++frame) {
            static_cast<void>(peer->next_frame());
        }
    }
    return std::make_unique<Drain>(peer, "", frames);
}

/// A link of 1 MB/s, with 50 ms of delay each way and a buffer that never fills.
class SlowLink final : public Workload {
public:
    [[nodiscard]] int iterations_per_batch() const override { return 6; }

    void get_ready() override {
        Tally ignored;
        carry(4, ignored);
    }

    void run_batch(Tally& tally) override { carry(iterations_per_batch(), tally); }

private:
    void carry(int frames, Tally& tally) {
        constexpr Seconds delay{0.05};
        constexpr Seconds time_a_byte{1e-6};
        while (frames > 0) {
            const auto frame =
                process_.next_frame(answers_due_.empty() ? app::never : answers_due_.front());
            if (!frame) {
                process_.type(answer);
                answers_due_.pop_front();
                continue;
            }
            busy_until_ =
                std::max(busy_until_, frame->first_byte_time) + frame->bytes * time_a_byte;
            answers_due_.push_back(busy_until_ + 2 * delay);
            tally.bytes += frame->bytes;
            tally.lag += busy_until_ + delay - frame->first_byte_time;
            --frames;
        }
    }

    PtyProcess process_{ember_fast(blaze_rule, {}), app::fence};
    Seconds busy_until_{};
    std::deque<Seconds> answers_due_;
};

/// Callgrind's count for a whole run, its start included. It leaves out the kernel's share.
class Instructions final : public Workload {
public:
    explicit Instructions(Command command) : command_(std::move(command)) {
        if (PtyProcess({"sh", "-c", "command -v valgrind"}, app::fence).last_words().empty()) {
            throw Unavailable("needs valgrind");
        }
        command_.insert(command_.begin(),
                        {"valgrind", "--tool=callgrind", "--callgrind-out-file=/dev/null"});
        command_.push_back(fmt::format("--frames={}", frames));
    }

    [[nodiscard]] int iterations_per_batch() const override { return frames; }

    void run_batch(Tally& tally) override {
        PtyProcess process(command_, app::fence);
        // There is also a fence before the first frame, and one after the last.
        for (int fence = 0; fence < frames + 2; ++fence) {
            static_cast<void>(process.next_frame());
            process.type(answer);
        }
        constexpr std::string_view before_count = "Collected : ";
        const std::string report = process.last_words();
        tally.instructions +=
            std::stoll(report.substr(report.find(before_count) + before_count.size()));
    }

private:
    static constexpr int frames = 1000;

    Command command_;
};

} // namespace

std::vector<Subject> plan_whole_processes() {
    constexpr int unpaced_frames = 100;
    std::vector<Subject> subjects{
        {.kind = "pty",
         .variant = "default",
         .make_workload = [] { return make_drain(ember_fast(blaze_rule, {}), 30); }},
        {.kind = "pty", .variant = "slow-link", .make_workload = std::make_unique<SlowLink>},
    };
    for (const auto& [name, grid] :
         {std::pair("unpaced", std::optional<Size>()),
          std::pair("unpaced-unscaled",
                    std::optional(Size{terminal.width, 2 * terminal.height}))}) {
        const Command command = unpaced(grid);
        subjects.push_back({.kind = "callgrind", .variant = name, .make_workload = [=] {
                                return std::make_unique<Instructions>(command);
                            }});
        subjects.push_back({.kind = "pty", .variant = name, .make_workload = [=] {
                                return make_drain(command, unpaced_frames);
                            }});
    }
    if (const std::string peer = app::environment_variable("EMBER_PEER"); !peer.empty()) {
        subjects.push_back({.kind = "pty", .variant = "peer", .make_workload = [=] {
                                return make_peer_drain(peer, unpaced_frames);
                            }});
    }
    return subjects;
}

} // namespace ember::bench
