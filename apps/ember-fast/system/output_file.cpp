#include "system/output_file.hpp"

#include "controls/readable.hpp"
#include "system/standard_output.hpp"

#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <random>
#include <system_error>
#include <utility>

namespace ember::app {
namespace {

namespace fs = std::filesystem;

std::atomic<const char*> unfinished_draft = nullptr;

void remove_draft() {
    if (const char* draft = unfinished_draft.exchange(nullptr)) {
        unlink(draft);
    }
}

/// Unlike `fs::canonical`, it also follows a link to a file that does not exist yet.
fs::path follow_links(fs::path path) {
    while (fs::is_symlink(path)) {
        path = path.parent_path() / fs::read_symlink(path);
    }
    return fs::absolute(path);
}

} // namespace

OutputFile::OutputFile(fs::path path, double least_bytes)
    : path_(std::move(path)), cleanup_(remove_draft) {
    if (path_ == "-") {
        file_.reset(stdout);
        return;
    }
    struct stat old{};
    const bool exists = stat(path_.c_str(), &old) == 0;
    check(exists ? access(path_.c_str(), W_OK) == 0 : errno == ENOENT);

    if (exists && !S_ISREG(old.st_mode)) {
        file_.reset(std::fopen(path_.c_str(), "wb"));
        check(file_ != nullptr);
        return;
    }
    open_draft(least_bytes);
    if (exists) {
        // Some file systems have no permissions to keep.
        fchmod(fileno(file_.get()), old.st_mode);
    }
}

OutputFile::~OutputFile() {
    remove_draft();
}

void OutputFile::open_draft(double least_bytes) {
    target_ = follow_links(path_);
    const fs::path folder = target_.parent_path();
    check(access(folder.c_str(), W_OK) == 0);

    const auto free_bytes = static_cast<double>(fs::space(folder).available);
    if (least_bytes > free_bytes) {
        throw std::system_error(std::make_error_code(std::errc::no_space_on_device),
                                fmt::format("'{}' needs {} and {} is free", path_.string(),
                                            readable_bytes(least_bytes),
                                            readable_bytes(free_bytes)));
    }

    draft_ = folder / fmt::format(".ember-fast-{:08x}.part", std::random_device{}());
    file_.reset(std::fopen(draft_.c_str(), "wbx"));
    check(file_ != nullptr);
    unfinished_draft = draft_.c_str();
}

// Recorders write a row at a time. stdio's buffer would lose bytes when a signal interrupts a
// write.
void OutputFile::write(std::string_view bytes) {
    constexpr std::size_t most_buffered = 1 << 18;
    if (buffer_.size() + bytes.size() > most_buffered) {
        flush_with(bytes);
    } else {
        buffer_ += bytes;
    }
}

void OutputFile::flush_with(std::string_view bytes) {
    errno = write_all(fileno(file_.get()), {buffer_, bytes});
    check(errno == 0);
    buffer_.clear();
}

void OutputFile::commit() {
    flush_with("");
    if (!is_direct()) {
        // Otherwise a power cut could leave neither the old file nor the new one.
        check(fsync(fileno(file_.get())) == 0);
    }
    check(std::fclose(file_.release()) == 0);
    if (!is_direct()) {
        check(std::rename(draft_.c_str(), target_.c_str()) == 0);
        unfinished_draft = nullptr;
    }
}

void OutputFile::check(bool succeeded) const {
    if (!succeeded) {
        const int error = errno;
        throw std::system_error(error, std::generic_category(),
                                fmt::format("cannot write '{}'", path_.string()));
    }
}

} // namespace ember::app
