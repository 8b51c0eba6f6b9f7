#pragma once

#include <atomic>
#include <thread>

namespace tobi {

// A node is held for well under a microsecond, too short to be worth sleeping for.
class SpinLock {
 public:
  void lock() {
    constexpr int kSpinsBeforeYielding = 2000;
    while (is_held_.exchange(true, std::memory_order_acquire)) {
      for (int spins = 0; is_held_.load(std::memory_order_relaxed); ++spins) {
        if (spins >= kSpinsBeforeYielding) {
          std::this_thread::yield();
        }
      }
    }
  }
  void unlock() { is_held_.store(false, std::memory_order_release); }

 private:
  std::atomic<bool> is_held_ = false;
};

}  // namespace tobi
