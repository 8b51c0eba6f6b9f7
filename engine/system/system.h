#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Everything that differs between operating systems. Text and paths are in UTF-8.

namespace tobi {

// The cores that this process may use, as far as its affinity and its container's quota tell.
int available_cores();

// The CPU time of all threads since the program started.
double cpu_seconds();

enum class Stream : std::uint8_t { kInput, kOutput, kErrors };
bool is_terminal(Stream stream);

// Those after the program's name, given what `main` was.
std::vector<std::string> program_arguments(int count, char** words);

// Makes the streams carry bytes as they are, and a console show UTF-8 and colours.
void prepare_standard_streams();

// What stdout could show if it is a terminal.
bool terminal_has_color();
bool terminal_has_unicode();

struct ScreenSize {
  int columns = 80;
  int rows = 24;
};
// Of stdout's window, as it is now. One that does not tell is taken for the usual size.
ScreenSize terminal_size();

// From now on the program ends at once on SIGINT or SIGTERM, and soon after stdout has lost its
// reader, even in the middle of a search. Windows tells of that only at the next write.
void end_with_the_client();

// Empty if it is not set.
std::string environment_variable(const char* name);

// Where Tobi keeps a user's files, if the system has such a place. It need not exist yet.
std::optional<std::filesystem::path> data_folder(
    const std::function<std::string(const char*)>& variable = environment_variable);

// Makes what is missing of the path, for this user alone. Throws std::system_error.
void create_private_folders(const std::filesystem::path& folder);

// Now, in a format of std::strftime's.
std::string local_time(const char* format);

// Makes an empty file whose path is `start`, a number and `end`. The number is the first from
// `number` on that is free, so no two programs get the same file. Throws std::system_error.
std::filesystem::path create_numbered_file(const std::filesystem::path& start, std::string_view end,
                                           std::uint32_t number);

// Returns whether the file's content has reached the disk.
bool flush_to_disk(const std::filesystem::path& file);

// Keeps other programs from locking the same file until it is destroyed or this program dies.
class FileLock {
 public:
  enum class Wait : std::uint8_t { kNo, kYes };

  // Creates the file if need be. Throws std::system_error if it cannot.
  FileLock(const std::filesystem::path& file, Wait wait);
  FileLock(FileLock&& other) noexcept;
  ~FileLock();

  bool is_held() const { return is_held_; }

 private:
  int descriptor_;
  bool is_held_ = false;
};

}  // namespace tobi
