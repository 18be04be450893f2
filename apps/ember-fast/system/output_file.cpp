#include "system/output_file.hpp"

#include "controls/readable.hpp"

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
        file_.reset(fdopen(dup(STDOUT_FILENO), "wb"));
        check(file_ != nullptr);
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

void OutputFile::write(std::string_view bytes) {
    // Recorders write a row at a time, and the usual buffer would make a system call of each.
    if (buffer_.empty()) {
        buffer_.resize(1 << 18);
        std::setvbuf(file_.get(), buffer_.data(), _IOFBF, buffer_.size());
    }
    check(std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) == bytes.size());
}

void OutputFile::commit() {
    if (!draft_.empty()) {
        // Otherwise a power cut could leave neither the old file nor the new one.
        check(std::fflush(file_.get()) == 0 && fsync(fileno(file_.get())) == 0);
    }
    check(std::fclose(file_.release()) == 0);
    if (!draft_.empty()) {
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
