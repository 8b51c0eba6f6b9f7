#pragma once

#include <filesystem>
#include <sstream>
#include <string>

#include "engine/cli/terminal_game.h"
#include "tests/engine/conversation.h"
#include "tests/support/catch.h"

namespace tobi {

// Returns what the player sees.
inline std::string play_game(const std::optional<std::filesystem::path>& folder,
                             const std::string& flags, const std::string& typed,
                             const ConsoleStyle& style = {.echoes_input = true}) {
  std::istringstream in(typed);
  std::ostringstream out;
  std::vector<std::string> arguments = split("--seed 1 --threads 1 --playouts 30 " + flags, " ");
  for (std::string& argument : arguments) {
    argument = argument.starts_with("./") ? (*folder / argument).string() : argument;
  }
  const std::unique_ptr<Subcommand> command = make_play_command(style);
  read_command_line(arguments, command->flags());
  command->run({in, out, out, folder});
  return out.str();
}

// A person at a terminal of 80x24.
inline ConsoleStyle terminal_style() {
  return {.echoes_input = true, .is_interactive = true, .screen_size = [] { return ScreenSize{}; }};
}

inline Archive archive_in(const std::filesystem::path& folder) {
  return {folder, "player", [](const std::string& warning) { FAIL(warning); }};
}

inline void store_unfinished(const std::filesystem::path& folder, const Game& game) {
  SavedGame saved{game, "player", Color::kBlack, {}, 4, "2026-01-01", ""};
  REQUIRE(archive_in(folder).save(saved));
}

}  // namespace tobi
