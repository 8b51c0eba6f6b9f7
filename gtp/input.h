#pragma once

#include <istream>
#include <memory>
#include <optional>
#include <string>
#include <thread>

#include "gtp/line.h"

namespace tobi::gtp {

// Keeps no more of an overlong line than it takes to tell that it is past kMaxLineBytes.
std::optional<std::string> read_line(std::istream& in);

// Reads ahead on its own thread, up to `quit` or the end of the stream. If the system has no thread
// to give, it reads each line when asked, and nothing waits for input or is interrupted by it.
class Input {
 public:
  // A read cannot be cancelled. If this object is destroyed before the input has ended, the thread
  // is left behind, so the stream must then last as long as the program.
  explicit Input(std::istream& in);
  Input(const Input&) = delete;
  Input& operator=(const Input&) = delete;
  ~Input();

  // Waits for a line. Null after the last one.
  std::shared_ptr<const Line> next();

 private:
  class Queue;
  std::istream& in_;
  std::shared_ptr<Queue> queue_;
  std::thread reader_;
};

}  // namespace tobi::gtp
