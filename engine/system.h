#pragma once

// Everything that differs between operating systems.

namespace tobi {

// The cores that this process may use, as far as its affinity and its container's quota tell.
int available_cores();

// The CPU time of all threads since the program started.
double cpu_seconds();

bool is_input_a_terminal();

}  // namespace tobi
