#include "results.hpp"

#include "runner.hpp"

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <cerrno>
#include <sstream>
#include <system_error>
#include <utility>

namespace ember::bench {
namespace {

nlohmann::ordered_json json_of(const std::vector<Run>& runs) {
    std::stringstream text;
    benchmark::JSONReporter reporter;
    reporter.SetOutputStream(&text);
    reporter.ReportContext({});
    reporter.ReportRuns(runs);
    reporter.Finalize();
    return nlohmann::ordered_json::parse(text);
}

} // namespace

bool Collector::ReportContext(const Context& context) {
    has_begun_ = true;
    return display_ == nullptr || display_->ReportContext(context);
}

void Collector::ReportRuns(const std::vector<Run>& runs) {
    std::vector<Run> finished = runs;
    std::erase_if(finished, [](const Run& run) { return run.skip_message == interrupted; });
    if (display_ != nullptr) {
        display_->ReportRuns(finished);
    }
    for (Run& run : finished) {
        // If a flag has left only aggregates, the median stands for the runs.
        if (run.aggregate_name == "median" && !std::exchange(has_own_runs_, false)) {
            run.run_type = Run::RT_Iteration;
            run.repetition_index = 0;
        }
        if (run.run_type == Run::RT_Iteration &&
            (run.iterations > 0 || !run.skip_message.empty())) {
            has_own_runs_ = run.aggregate_name.empty();
            runs_.push_back(run);
        }
    }
}

void Collector::Finalize() {
    if (display_ != nullptr) {
        display_->Finalize();
    }
}

ResultFile::ResultFile(std::filesystem::path path)
    : path_(std::move(path)), file_(std::fopen(path_.c_str(), "wx")) {
    check(file_ != nullptr);
}

ResultFile::~ResultFile() {
    std::fclose(file_);
    if (!saved_) {
        std::remove(path_.c_str());
    }
}

void ResultFile::save(const std::vector<Run>& runs) {
    nlohmann::ordered_json all = json_of(runs);
    // People share these files.
    all["context"].erase("host_name");
    all["context"].erase("executable");

    // A run to a line keeps the file readable.
    std::vector<std::string> lines;
    for (const auto& run : all["benchmarks"]) {
        lines.push_back(run.dump());
    }
    const std::string text = fmt::format("{{\"context\": {},\n\"benchmarks\": [\n{}\n]}}\n",
                                         all["context"].dump(2), fmt::join(lines, ",\n"));
    check(std::fputs(text.c_str(), file_) >= 0 && std::fflush(file_) == 0);
    saved_ = true;
}

void ResultFile::check(bool succeeded) const {
    if (!succeeded) {
        throw std::system_error(errno, std::generic_category(), "cannot write " + path_.string());
    }
}

} // namespace ember::bench
