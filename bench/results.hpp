#pragma once

#include <benchmark/benchmark.h>

#include <cstdio>
#include <filesystem>
#include <memory>
#include <vector>

namespace ember::bench {

using Run = benchmark::BenchmarkReporter::Run;

/// Keeps the runs that Google Benchmark reports, except those that an interruption cut short.
class Collector final : public benchmark::BenchmarkReporter {
public:
    /// `display` is shown them too, if there is one.
    explicit Collector(benchmark::BenchmarkReporter* display) : display_(display) {}

    bool ReportContext(const Context& context) override;
    void ReportRuns(const std::vector<Run>& runs) override;
    void Finalize() override;

    /// False if the library only listed the rows.
    [[nodiscard]] bool has_begun() const { return has_begun_; }
    [[nodiscard]] const std::vector<Run>& runs() const { return runs_; }

private:
    benchmark::BenchmarkReporter* display_;
    std::vector<Run> runs_;
    bool has_begun_ = false;
    /// Whether the row being reported has shown its single runs. They come before its aggregates.
    bool has_own_runs_ = false;
};

/// A file that did not exist before. It is made at once, so that a bad path fails before minutes of
/// measuring, and is removed if nothing is saved in it. Failures throw `std::system_error`.
class ResultFile {
public:
    explicit ResultFile(std::filesystem::path path);
    ResultFile(const ResultFile&) = delete;
    ResultFile& operator=(const ResultFile&) = delete;
    ~ResultFile();

    /// Writes Google Benchmark's JSON, without the host's name and the program's path.
    void save(const std::vector<Run>& runs);

private:
    void check(bool succeeded) const;

    std::filesystem::path path_;
    std::FILE* file_;
    bool saved_ = false;
};

} // namespace ember::bench
