#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace tobi {

// Threads that are joined when this object goes. Whatever ends their work must come first.
class Threads {
 public:
  // Calls `make_work` for each, and runs what it returns. If the system has no more threads to
  // give, there are fewer.
  template <typename MakeWork>
  Threads(int wanted, MakeWork make_work) {
    try {
      while (count() < wanted) {
        threads_.emplace_back(make_work());
      }
    } catch (const std::exception&) {
      // Those that have started do the work.
    }
  }
  Threads(const Threads&) = delete;
  Threads& operator=(const Threads&) = delete;
  ~Threads() {
    for (std::thread& thread : threads_) {
      thread.join();
    }
  }

  int count() const { return static_cast<int>(threads_.size()); }

 private:
  std::vector<std::thread> threads_;
};

// Runs the tasks numbered from 0 on so many threads, of which one is the caller's. The first
// exception keeps further tasks from starting, and is thrown here.
inline void run_tasks(std::size_t tasks, int threads,
                      const std::function<void(std::size_t)>& task) {
  std::atomic<std::size_t> next = 0;
  std::exception_ptr failure;
  std::mutex failing;
  const auto work = [&] {
    try {
      for (std::size_t number = next++; number < tasks; number = next++) {
        task(number);
      }
    } catch (...) {
      const std::lock_guard lock(failing);
      failure = failure ? failure : std::current_exception();
      next = tasks;
    }
  };
  {
    const Threads helpers(static_cast<int>(std::min<std::size_t>(threads, tasks)) - 1,
                          [&] { return work; });
    work();
  }
  if (failure) {
    std::rethrow_exception(failure);
  }
}

}  // namespace tobi
