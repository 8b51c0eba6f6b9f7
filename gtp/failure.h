#pragma once

#include <stdexcept>

namespace tobi::gtp {

// Thrown by a command, before it has changed anything. The message follows the `?`.
class Failure : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace tobi::gtp
