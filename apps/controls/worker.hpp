#pragma once

#include <condition_variable>
#include <functional>
#include <future>
#include <mutex>
#include <thread>

namespace ember::app {

/// Runs one job at a time on a thread of its own, which starts with the first job.
class Worker {
public:
    /// `after_job` runs on that thread too.
    explicit Worker(void (*after_job)()) : after_job_(after_job) {}
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;
    /// Waits for the job.
    ~Worker();

    void start(std::function<void()> job);

    /// Once the job has ended, this throws what it threw.
    [[nodiscard]] bool is_busy();

private:
    void work();

    void (*after_job_)();
    std::mutex mutex_;
    std::condition_variable changed_;
    std::packaged_task<void()> next_job_;
    bool is_closing_ = false;
    std::future<void> outcome_;
    std::thread thread_;
};

} // namespace ember::app
