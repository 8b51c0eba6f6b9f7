#pragma once

#include <filesystem>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

#include "engine/commands/commands.h"

namespace tobi {

// Seeded, with one thread and few playouts.
Settings quick_settings();

// An engine on 9x9, without its input thread.
class Conversation {
 public:
  explicit Conversation(const Settings& settings = quick_settings(), Clock now = steady_seconds);

  // The text of a success, or "? " and the message of a failure. Checks the framing.
  std::string ask(std::string_view command, bool is_followed = true, bool is_interrupted = false);
  // Commands with "; " between them, which must all succeed.
  void tell(std::string_view commands);
  // Plays a diagram's stones, as `game_from_diagram` reads it.
  void draw(std::string_view diagram);
  // Everything that a failed command must leave alone.
  std::string state();

  Session& session() { return session_; }
  const gtp::Dispatcher& dispatcher() const { return dispatcher_; }
  std::string graphics() const { return graphics_.str(); }

 private:
  std::ostringstream graphics_;
  Session session_;
  gtp::Dispatcher dispatcher_;
};

// Runs the program in this process, and returns its exit status.
int run_command(const std::string& name, std::vector<std::string> arguments, std::ostream& out,
                std::ostream& err, std::istream& in = std::cin,
                const std::optional<std::filesystem::path>& data_folder = {});

std::vector<std::string> split(std::string_view text, std::string_view separator);
bool contains(std::string_view text, std::string_view part);

// A new folder with a space in its name, removed with this object.
class ScratchFolder {
 public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  const std::filesystem::path& path() const { return path_; }
  // In double quotes, for GTP and the shell.
  std::string quoted(std::string_view name) const;
  // Returns the quoted path.
  std::string write(std::string_view name, std::string_view content) const;
  std::string read(std::string_view name) const;

 private:
  std::filesystem::path path_;
};

}  // namespace tobi
