#include "commands/commands.hpp"
#include "controls/bindings.hpp"
#include "system/output_file.hpp"
#include "system/standard_output.hpp"
#include "term_bench/results.hpp"
#include "term_bench/workloads.hpp"
#include "terminal/environment.hpp"
#include "terminal/terminal.hpp"
#include "usage_error.hpp"

#include <fmt/format.h>
#include <unistd.h>
#include <zlib.h>

#include <algorithm>
#include <stdexcept>

namespace ember::app {
namespace {

constexpr int default_frames = 300;

// A workload's frames are all in memory. Each of these comes to a gigabyte.
constexpr std::int64_t most_frames = 3000;
constexpr std::int64_t most_characters = 25'000'000;

constexpr Seconds first_patience{2};
constexpr Seconds later_patience{30};

class TerminalTimer {
public:
    /// Throws if the terminal does not answer.
    const Abilities& abilities() {
        terminal_.ask_about_graphics();
        wait_for_answers();
        return terminal_.abilities();
    }

    TermResult time(std::string_view name, const std::vector<std::string>& frames) {
        TermResult result{.workload = name};
        for (const std::string& frame : frames) {
            result.bytes += std::ssize(frame);
            result.crc32 = static_cast<std::uint32_t>(
                crc32_z(result.crc32, reinterpret_cast<const Bytef*>(frame.data()), frame.size()));
        }

        // This goes first, so that the terminal has its glyphs and buffers ready for the rates.
        clear();
        for (const std::string& frame : frames) {
            const Stopwatch stopwatch(result.latencies.emplace_back());
            terminal_.send_fenced(frame);
            wait_for_answers();
        }

        clear();
        const Seconds start = now();
        for (const std::string& frame : frames) {
            terminal_.send_fenced(frame);
            listen_until({});
        }
        wait_for_answers();
        result.time = now() - start;
        return result;
    }

private:
    void clear() {
        terminal_.clear();
        terminal_.send_fenced("");
        wait_for_answers();
    }

    void wait_for_answers() {
        for (int owed = terminal_.link().answers_owed(); owed > 0; --owed) {
            const Seconds deadline =
                now() + (terminal_.link().has_answered() ? later_patience : first_patience);
            while (terminal_.link().answers_owed() >= owed) {
                if (now() >= deadline) {
                    throw std::runtime_error(
                        "the terminal does not answer DA1, so it cannot be timed");
                }
                listen_until(deadline);
            }
        }
    }

    void listen_until(Seconds deadline) {
        const Terminal::Events events = terminal_.wait_until(deadline);
        const auto quits = [](const InputEvent& gesture) {
            const Key* const key = std::get_if<Key>(&gesture);
            return key != nullptr && (action_of(*key) == Action::quit || *key == keys::escape);
        };
        if (terminal_.is_closing() || std::ranges::any_of(events.gestures, quits)) {
            throw std::runtime_error("term-bench was stopped, so there are no results");
        }
        if (events.time_suspended > Seconds::zero()) {
            throw std::runtime_error("the run was suspended, so its times would be wrong");
        }
    }

    Terminal terminal_{{}, 0};
};

std::vector<TermResult> time_workloads(Size terminal, int frames) {
    TerminalTimer timer;
    std::vector<TermResult> results;
    for (const TermWorkload& workload : term_workloads(terminal, timer.abilities())) {
        results.push_back(timer.time(workload.name, workload.frames(frames)));
    }
    return results;
}

void refuse_what_cannot_run(const Options& options, const TermResults& plan) {
    if (isatty(STDOUT_FILENO) == 0 || !can_hear_replies() || is_dumb(options)) {
        throw UsageError("term-bench times the terminal on its standard output, and there is none "
                         "that can answer; --json FILE saves the results");
    }
    const Size window = measure_window().characters;
    if (window.width < plan.terminal.width || window.height < plan.terminal.height) {
        throw UsageError(fmt::format("the frames are {}x{}, and the terminal is only {}x{}",
                                     plan.terminal.width, plan.terminal.height, window.width,
                                     window.height));
    }
    if (options.schedule.frames.value_or(default_frames) >
        std::min(most_frames, most_characters / plan.terminal.area())) {
        throw UsageError(fmt::format("term-bench takes up to {} frames, of {} characters in all",
                                     most_frames, most_characters));
    }
}

} // namespace

void term_bench(const Options& options) {
    TermResults results{.terminal = options.terminal.value_or(default_terminal),
                        .frames =
                            static_cast<int>(options.schedule.frames.value_or(default_frames))};
    refuse_what_cannot_run(options, results);
    std::optional<OutputFile> file;
    if (!options.output.empty()) {
        file.emplace(options.output, 0);
    }

    results.workloads = time_workloads(results.terminal, results.frames);
    write_to_stdout(table_of(results));
    if (file) {
        file->write(json_of(results));
        file->commit();
    }
}

} // namespace ember::app
