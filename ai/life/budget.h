#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstdint>
#include <limits>

#include "ai/deadline.h"

namespace tobi {

// The effort and time that a piece of reading may take. One thread at a time.
class Budget {
 public:
  static constexpr std::int64_t kAnyEffort = std::int64_t{1} << 50;

  explicit Budget(std::int64_t effort, const Deadline& deadline = {})
      : effort_(effort),
        stop_(deadline.stop),
        deadline_(deadline.seconds ? now() + *deadline.seconds : kNever) {}

  // A share of what is left. What it spends is spent here too.
  Budget part(double share) {
    Budget result(static_cast<std::int64_t>(static_cast<double>(effort_) * share), {stop_});
    result.whole_ = this;
    if (deadline_ != kNever) {
      result.deadline_ = deadline_ - (1 - share) * (deadline_ - now());
    }
    result.look_up();
    return result;
  }

  Budget at_most(std::int64_t effort) {
    Budget result = part(1);
    result.effort_ = std::min(result.effort_, effort);
    return result;
  }

  void spend(std::int64_t effort) {
    effort_ -= effort;
    if ((since_look_ += effort) >= kEffortBetweenLooks) {
      look_up();
    }
    if (whole_ != nullptr) {
      whole_->spend(effort);
    }
  }

  std::int64_t left() const { return effort_; }
  // For work that keeps a budget of its own.
  Deadline deadline() const {
    return {stop_, deadline_ == kNever ? std::nullopt : std::optional(deadline_ - now())};
  }
  bool is_spent() const { return effort_ <= 0; }

 private:
  static constexpr double kNever = std::numeric_limits<double>::infinity();
  static constexpr int kEffortBetweenLooks = 128;

  static double now() {
    using std::chrono::steady_clock;
    return std::chrono::duration<double>(steady_clock::now().time_since_epoch()).count();
  }

  void look_up() {
    since_look_ = 0;
    if ((stop_ != nullptr && *stop_) || (deadline_ != kNever && now() >= deadline_)) {
      effort_ = 0;
    }
  }

  std::int64_t effort_;
  std::int64_t since_look_ = 0;
  const std::atomic<bool>* stop_;
  double deadline_;
  Budget* whole_ = nullptr;
};

}  // namespace tobi
