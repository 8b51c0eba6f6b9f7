#include "engine/system.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cmath>
#include <cstdlib>
#include <ctime>
#include <fstream>
#include <system_error>
#include <thread>
#include <utility>

#include <fcntl.h>

#ifdef _WIN32
#define NOMINMAX
#include <io.h>
#include <windows.h>
#else
#include <sched.h>
#include <sys/file.h>
#include <unistd.h>
#endif

namespace tobi {
namespace {

#ifdef _WIN32

int open_to_write(const std::filesystem::path& file) {
  return _wopen(file.c_str(), _O_WRONLY | _O_CREAT, _S_IREAD | _S_IWRITE);
}

bool lock(int descriptor, bool waits) {
  OVERLAPPED from_start{};
  return LockFileEx(reinterpret_cast<HANDLE>(_get_osfhandle(descriptor)),
                    LOCKFILE_EXCLUSIVE_LOCK | (waits ? 0 : LOCKFILE_FAIL_IMMEDIATELY), 0, 1, 0,
                    &from_start) != 0;
}

bool synchronise(int descriptor) {
  return _commit(descriptor) == 0;
}

#else

int open_to_write(const std::filesystem::path& file) {
  return open(file.c_str(), O_WRONLY | O_CREAT, 0666);
}

bool lock(int descriptor, bool waits) {
  return flock(descriptor, LOCK_EX | (waits ? 0 : LOCK_NB)) == 0;
}

bool synchronise(int descriptor) {
  return fsync(descriptor) == 0 || errno == EINVAL;  // Some file systems cannot.
}

#endif

}  // namespace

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

#else

double cpu_seconds() {
  return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

#endif

bool is_terminal(Stream stream) {
  return isatty(static_cast<int>(stream)) != 0;
}

std::string environment_variable(const char* name) {
  const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing sets any.
  return value != nullptr ? value : "";
}

std::optional<std::filesystem::path> data_folder() {
  for (const auto& [variable, below] : {std::pair{"XDG_DATA_HOME", "tobi"},
                                        {"LOCALAPPDATA", "tobi"},
                                        {"HOME", ".local/share/tobi"}}) {
    if (const std::filesystem::path base = environment_variable(variable); base.is_absolute()) {
      return base / below;
    }
  }
  return std::nullopt;
}

std::string local_time(const char* format) {
  const std::time_t now = std::time(nullptr);
  std::array<char, 64> text{};
  // NOLINTNEXTLINE(concurrency-mt-unsafe): only the main thread asks.
  return {text.data(), std::strftime(text.data(), text.size(), format, std::localtime(&now))};
}

bool flush_to_disk(const std::filesystem::path& file) {
  const int descriptor = open_to_write(file);
  if (descriptor < 0) {
    return false;
  }
  const bool is_flushed = synchronise(descriptor);
  return close(descriptor) == 0 && is_flushed;
}

FileLock::FileLock(const std::filesystem::path& file, Wait wait)
    : descriptor_(open_to_write(file)) {
  if (descriptor_ < 0) {
    throw std::system_error(errno, std::generic_category());
  }
  is_held_ = lock(descriptor_, wait == Wait::kYes);
}

FileLock::FileLock(FileLock&& other) noexcept
    : descriptor_(std::exchange(other.descriptor_, -1)),
      is_held_(std::exchange(other.is_held_, false)) {}

FileLock::~FileLock() {
  if (descriptor_ >= 0) {
    close(descriptor_);
  }
}

}  // namespace tobi
