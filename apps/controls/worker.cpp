#include "controls/worker.hpp"

#include <utility>

namespace ember::app {

Worker::~Worker() {
    if (thread_.joinable()) {
        {
            const std::scoped_lock lock(mutex_);
            is_closing_ = true;
        }
        changed_.notify_one();
        thread_.join();
    }
}

void Worker::start(std::function<void()> job) {
    if (!thread_.joinable()) {
        thread_ = std::thread(&Worker::work, this);
    }
    {
        const std::scoped_lock lock(mutex_);
        next_job_ = std::packaged_task<void()>(std::move(job));
        outcome_ = next_job_.get_future();
    }
    changed_.notify_one();
}

bool Worker::is_busy() {
    if (outcome_.valid() &&
        outcome_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
        outcome_.get();
    }
    return outcome_.valid();
}

void Worker::work() {
    while (true) {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [&] { return next_job_.valid() || is_closing_; });
        if (is_closing_) {
            return;
        }
        std::packaged_task<void()> job = std::exchange(next_job_, {});
        lock.unlock();
        job();
        after_job_();
    }
}

} // namespace ember::app
