#include <direct.h>
#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>
#include <windows.h>

#include <algorithm>
#include <string_view>
#include <thread>

#include "engine/system/descriptor.h"
#include "engine/system/system.h"

namespace tobi {
namespace {

HANDLE handle_of(int descriptor) {
  return reinterpret_cast<HANDLE>(_get_osfhandle(descriptor));  // NOLINT(performance-no-int-to-ptr)
}

std::string from_utf16(std::wstring_view wide) {
  const auto encode = [&](char* out, int room) {
    return WideCharToMultiByte(CP_UTF8, 0, wide.data(), static_cast<int>(wide.size()), out, room,
                               nullptr, nullptr);
  };
  std::string text(encode(nullptr, 0), '\0');
  encode(text.data(), static_cast<int>(text.size()));
  return text;
}

std::optional<DWORD> console_mode(Stream stream) {
  DWORD mode = 0;
  const bool is_console = GetConsoleMode(handle_of(static_cast<int>(stream)), &mode) != 0;
  return is_console ? std::optional(mode) : std::nullopt;
}

}  // namespace

int available_cores() {
  return std::max(static_cast<int>(std::thread::hardware_concurrency()), 1);
}

double cpu_seconds() {
  FILETIME created, exited, kernel, user;
  GetProcessTimes(GetCurrentProcess(), &created, &exited, &kernel, &user);
  const auto seconds = [](FILETIME time) {
    return (time.dwHighDateTime * 0x1p32 + time.dwLowDateTime) * 1e-7;
  };
  return seconds(kernel) + seconds(user);
}

bool is_terminal(Stream stream) {
  return console_mode(stream).has_value();
}

// Those of `main` are in a legacy code page, which lacks most letters.
std::vector<std::string> program_arguments(int count, char**) {
  wchar_t** words = CommandLineToArgvW(GetCommandLineW(), &count);
  std::vector<std::string> arguments;
  for (int i = 1; words != nullptr && i < count; ++i) {
    arguments.push_back(from_utf16(words[i]));
  }
  LocalFree(words);
  return arguments;
}

std::string environment_variable(const char* name) {
  const wchar_t* value = _wgetenv(std::filesystem::path(name).c_str());
  return value != nullptr ? from_utf16(value) : "";
}

void prepare_standard_streams() {
  for (const Stream stream : {Stream::kInput, Stream::kOutput}) {
    if (!is_terminal(stream)) {
      _setmode(static_cast<int>(stream), _O_BINARY);
    }
  }
  if (const std::optional<DWORD> mode = console_mode(Stream::kOutput)) {
    SetConsoleMode(GetStdHandle(STD_OUTPUT_HANDLE), *mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    SetConsoleOutputCP(CP_UTF8);
    SetConsoleCP(CP_UTF8);
  }
}

bool terminal_has_color() {
  return (console_mode(Stream::kOutput).value_or(0) & ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

bool terminal_has_unicode() {
  return GetConsoleOutputCP() == CP_UTF8;
}

ScreenSize terminal_size() {
  CONSOLE_SCREEN_BUFFER_INFO console{};
  if (GetConsoleScreenBufferInfo(GetStdHandle(STD_OUTPUT_HANDLE), &console) == 0) {
    return {};
  }
  const SMALL_RECT& window = console.srWindow;
  return {window.Right - window.Left + 1, window.Bottom - window.Top + 1};
}

void end_with_the_client() {}

int open_to_write(const std::filesystem::path& file, Creation creation) {
  const int flags = (creation != Creation::kNever ? _O_CREAT : 0) |
                    (creation == Creation::kOnlyNew ? _O_EXCL : 0);
  return _wopen(file.c_str(), _O_WRONLY | flags, _S_IREAD | _S_IWRITE);
}

bool has_local_app_data() {
  return true;
}

// It inherits the access rights of the user's profile.
bool create_private_folder(const std::filesystem::path& folder) {
  return _wmkdir(folder.c_str()) == 0;
}

bool lock_descriptor(int descriptor, bool waits) {
  // A lock also bars reading and writing, so it lies far beyond the file's end.
  OVERLAPPED place{};
  place.OffsetHigh = 1;
  return LockFileEx(handle_of(descriptor),
                    LOCKFILE_EXCLUSIVE_LOCK | (waits ? 0 : LOCKFILE_FAIL_IMMEDIATELY), 0, 1, 0,
                    &place) != 0;
}

bool synchronise_descriptor(int descriptor) {
  return _commit(descriptor) == 0;
}

bool close_descriptor(int descriptor) {
  return _close(descriptor) == 0;
}

}  // namespace tobi
