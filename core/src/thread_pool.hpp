#pragma once

#ifndef __wasm__
#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>
#endif

#include <algorithm>

namespace ember {

#ifdef __wasm__

/// A page gets threads only from a host that sends special headers, so it goes without.
class ThreadPool {
public:
    explicit ThreadPool(int /*threads*/) {}

    static int hardware_threads() { return 1; }

    template <class Task> void run_each(int count, const Task& task) {
        for (int index = 0; index < count; ++index) {
            task(index);
        }
    }
};

#else

class ThreadPool {
public:
    // Without the control, oneTBB would give the arena no more threads than there are cores.
    explicit ThreadPool(int threads)
        : limit_(tbb::global_control::max_allowed_parallelism,
                 std::max(threads, hardware_threads())),
          arena_(threads) {}

    static int hardware_threads() { return tbb::info::default_concurrency(); }

    template <class Task> void run_each(int count, const Task& task) {
        arena_.execute([&] { tbb::parallel_for(0, count, task); });
    }

private:
    tbb::global_control limit_;
    tbb::task_arena arena_;
};

#endif

} // namespace ember
