#pragma once

#include <atomic>
#include <optional>

namespace tobi {

// When a piece of reading must give its best answer so far. With neither, it takes a fixed amount
// of work, and gives the same answer every time.
struct Deadline {
  const std::atomic<bool>* stop = nullptr;
  std::optional<double> seconds = std::nullopt;
};

}  // namespace tobi
