#include <fcntl.h>
#include <poll.h>
#include <sched.h>
#include <sys/file.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cmath>
#include <csignal>
#include <cstdlib>
#include <ctime>
#include <fstream>
#include <system_error>
#include <thread>

#include "engine/system/descriptor.h"
#include "engine/system/system.h"
#include "rules/text.h"

namespace tobi {
namespace {

// Dies of the signal, as if there were no handler. A container's first process cannot, and exits.
void end_by_signal(int number) {
  constexpr int kShellOffset = 128;
  sigset_t blocked;
  sigemptyset(&blocked);
  sigaddset(&blocked, number);
  pthread_sigmask(SIG_UNBLOCK, &blocked, nullptr);
  std::signal(number, SIG_DFL);
  std::raise(number);
  _exit(kShellOffset + number);
}

void end_when_output_is_closed() {
  // With no events asked for, this sleeps until an error or a hang-up.
  pollfd output{.fd = STDOUT_FILENO, .events = 0, .revents = 0};
  while (poll(&output, 1, -1) < 0 && errno == EINTR) {
  }
  if ((output.revents & (POLLERR | POLLHUP)) != 0) {
    // A client that closes its pipes after `quit` should still see a normal exit.
    std::this_thread::sleep_for(std::chrono::milliseconds(200));
    _exit(0);
  }
}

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

double cpu_seconds() {
  return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

bool is_terminal(Stream stream) {
  return isatty(static_cast<int>(stream)) != 0;
}

std::vector<std::string> program_arguments(int count, char** words) {
  return {words + std::min(count, 1), words + count};
}

std::string environment_variable(const char* name) {
  const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing sets any.
  return value != nullptr ? value : "";
}

void prepare_standard_streams() {}

bool terminal_has_color() {
  const std::string terminal = environment_variable("TERM");
  return !terminal.empty() && terminal != "dumb";
}

bool terminal_has_unicode() {
  for (const char* name : {"LC_ALL", "LC_CTYPE", "LANG"}) {
    if (const std::string locale = lower_case(environment_variable(name)); !locale.empty()) {
      return locale.find("utf-8") != std::string::npos || locale.find("utf8") != std::string::npos;
    }
  }
  return false;
}

ScreenSize terminal_size() {
  winsize window{};
  const bool is_known =
      ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col > 0 && window.ws_row > 0;
  return is_known ? ScreenSize{window.ws_col, window.ws_row} : ScreenSize{};
}

void end_with_the_client() {
  std::signal(SIGINT, end_by_signal);
  std::signal(SIGTERM, end_by_signal);
  try {
    std::thread(end_when_output_is_closed).detach();
  } catch (const std::system_error&) {
    // With no thread to spare, the next write still finds out.
  }
}

int open_to_write(const std::filesystem::path& file, Creation creation) {
  const int flags =
      (creation != Creation::kNever ? O_CREAT : 0) | (creation == Creation::kOnlyNew ? O_EXCL : 0);
  return open(file.c_str(), O_WRONLY | flags, 0666);
}

bool has_local_app_data() {
  return false;
}

bool create_private_folder(const std::filesystem::path& folder) {
  return mkdir(folder.c_str(), 0700) == 0;
}

bool lock_descriptor(int descriptor, bool waits) {
  return flock(descriptor, LOCK_EX | (waits ? 0 : LOCK_NB)) == 0;
}

bool synchronise_descriptor(int descriptor) {
  return fsync(descriptor) == 0 || errno == EINVAL;  // Some file systems cannot.
}

bool close_descriptor(int descriptor) {
  return close(descriptor) == 0;
}

}  // namespace tobi
