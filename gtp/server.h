#pragma once

#include <atomic>
#include <functional>
#include <istream>

#include "gtp/dispatcher.h"

namespace tobi::gtp {

// Runs while no input is waiting, and must return soon after its argument turns true.
using IdleWork = std::function<void(const std::atomic<bool>& has_input)>;

// Answers commands in order until `quit`, the end of the input, or a failed write. After a failed
// write the input may still be read from: see Input.
void serve(const Dispatcher& dispatcher, std::istream& in, Output& output,
           const IdleWork& idle_work = {});

}  // namespace tobi::gtp
