#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/cli/command_line.h"
#include "engine/player/settings.h"

namespace tobi {

struct PlayFlags {
  Settings settings;
  std::string player = "player";
  int size = 9;
  // What is not given comes from the player's standing, nigiri and custom.
  std::optional<Rank> rank;
  std::optional<int> handicap;
  std::optional<Color> color;
  std::optional<double> komi;
  int games_to_move = 4;
  bool resumes = false;
  bool wants_help = false;
};

// Takes the words after "play", and throws UsageError.
PlayFlags parse_play_flags(const std::vector<std::string>& arguments);

Usage play_usage();

}  // namespace tobi
