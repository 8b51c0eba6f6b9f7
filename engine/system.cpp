#include "engine/system.h"

#include <algorithm>
#include <cmath>
#include <ctime>
#include <fstream>
#include <thread>

#ifdef _WIN32
#define NOMINMAX
#include <io.h>
#include <windows.h>
#else
#include <sched.h>
#include <unistd.h>
#endif

namespace tobi {

int available_cores() {
  int cores = static_cast<int>(std::thread::hardware_concurrency());
#ifdef __linux__
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
    cores = CPU_COUNT(&allowed);
  }
  // Without a quota the file starts with "max", which is no number.
  std::ifstream limit("/sys/fs/cgroup/cpu.max");
  double quota = 0;
  double period = 0;
  if (limit >> quota >> period && quota < period * cores) {
    cores = static_cast<int>(std::ceil(quota / period));
  }
#endif
  return std::max(cores, 1);
}

#ifdef _WIN32

double cpu_seconds() {
  FILETIME created, exited, kernel, user;
  GetProcessTimes(GetCurrentProcess(), &created, &exited, &kernel, &user);
  const auto seconds = [](FILETIME time) {
    return (time.dwHighDateTime * 0x1p32 + time.dwLowDateTime) * 1e-7;
  };
  return seconds(kernel) + seconds(user);
}

bool is_input_a_terminal() {
  return _isatty(0) != 0;
}

#else

double cpu_seconds() {
  return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

bool is_input_a_terminal() {
  return isatty(STDIN_FILENO) != 0;
}

#endif

}  // namespace tobi
