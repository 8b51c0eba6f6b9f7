#pragma once

#include <cstddef>
#include <mutex>

namespace tobi {

// Memory that several trees draw on as they grow. Safe to use from several threads.
class MemoryBudget {
 public:
  explicit MemoryBudget(std::size_t bytes) : free_(bytes) {}

  // What one tree holds, until it is destroyed.
  class Share {
   public:
    // Without a budget there is no limit.
    explicit Share(MemoryBudget* budget) : budget_(budget) {}
    Share(const Share&) = delete;
    Share& operator=(const Share&) = delete;
    ~Share() {
      if (budget_ != nullptr) {
        const std::lock_guard lock(budget_->mutex_);
        budget_->free_ += held_;
      }
    }

    // A quarter as much must stay free, so that an endless search leaves room for later ones.
    bool grow_to(std::size_t bytes) {
      if (budget_ == nullptr || bytes <= held_) {
        return true;
      }
      const std::lock_guard lock(budget_->mutex_);
      if (budget_->free_ + held_ < bytes + bytes / 4) {
        return false;
      }
      budget_->free_ -= bytes - held_;
      held_ = bytes;
      return true;
    }

   private:
    MemoryBudget* budget_;
    std::size_t held_ = 0;
  };

 private:
  std::mutex mutex_;
  std::size_t free_;
};

}  // namespace tobi
