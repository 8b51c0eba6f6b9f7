#pragma once

#include <istream>
#include <memory>
#include <thread>

#include "gtp/line.h"

namespace tobi::gtp {

// Reads ahead on its own thread, up to `quit` or the end of the stream.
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
  std::shared_ptr<Queue> queue_;
  std::thread reader_;
};

}  // namespace tobi::gtp
