#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/cli/command_line.h"
#include "engine/player/settings.h"
#include "rules/record/sgf_replay.h"

namespace tobi {

inline constexpr int kUsualPlaySize = 9;

struct PlayFlags {
  Settings settings;
  std::string player = "player";
  std::optional<int> size;
  // What is not given comes from the player's standing, nigiri and custom.
  std::optional<Rank> rank;
  std::optional<int> handicap;
  std::optional<Color> color;
  std::optional<double> komi;
  int games_to_move = 4;
  // A record to take the position from, and how to read it.
  std::optional<std::string> from_file;
  ReplayOptions replay;
  bool has_coach = false;
  bool resumes = false;
  bool wants_help = false;
};

// Takes the words after "play", and throws UsageError.
PlayFlags parse_play_flags(const std::vector<std::string>& arguments);

Usage play_usage();

Flag player_flag(std::string& player);

}  // namespace tobi
