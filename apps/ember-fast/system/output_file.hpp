#pragma once

#include "system/signals.hpp"

#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

namespace ember::app {

/// A file that appears whole or not at all. Its bytes go to a draft beside it, which replaces it
/// in `commit` and is removed in any other case. A pipe, a device and `-`, which is standard
/// output, are written directly. Failures throw `std::system_error`. Only one may exist at a time.
class OutputFile {
public:
    /// Fails at once if the disk has less room than `least_bytes`.
    OutputFile(std::filesystem::path path, double least_bytes);
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;
    ~OutputFile();

    [[nodiscard]] bool is_direct() const { return draft_.empty(); }

    void write(std::string_view bytes);
    void commit();

private:
    struct Close {
        void operator()(std::FILE* file) const { std::fclose(file); }
    };

    void flush_with(std::string_view bytes);
    void open_draft(double least_bytes);
    /// Throws the error in `errno` unless `succeeded`.
    void check(bool succeeded) const;

    std::filesystem::path path_;
    /// `path_` with its links followed, so that they survive the replacement.
    std::filesystem::path target_;
    std::string draft_;
    std::string buffer_;
    std::unique_ptr<std::FILE, Close> file_;
    EmergencyCleanup cleanup_;
};

} // namespace ember::app
