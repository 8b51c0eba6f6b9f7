#pragma once

#include <mutex>
#include <ostream>
#include <string_view>

namespace tobi {

// Lets several threads write whole lines to one stream.
class LineWriter {
 public:
  explicit LineWriter(std::ostream& out) : out_(out) {}

  void send(std::string_view line) {
    const std::scoped_lock lock(mutex_);
    out_ << line << '\n' << std::flush;
  }

  bool is_open() const {
    const std::scoped_lock lock(mutex_);
    return out_.good();
  }

 private:
  mutable std::mutex mutex_;
  std::ostream& out_;
};

}  // namespace tobi
