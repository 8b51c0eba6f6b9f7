#pragma once

#include <atomic>
#include <string>

namespace tobi::gtp {

// A line of input, and what has arrived since. The flags may turn true while its command runs.
struct Line {
  std::string text;
  // "# interrupt" has followed this command.
  std::atomic<bool> is_interrupted = false;
  // Anything has followed: a command, an empty line or the end of the input.
  std::atomic<bool> is_followed = false;
};

}  // namespace tobi::gtp
