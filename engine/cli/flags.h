#pragma once

#include <iostream>
#include <optional>
#include <string>
#include <vector>

#include "engine/cli/command_line.h"
#include "engine/cli/kata_config.h"
#include "engine/commands/kata_parameters.h"
#include "engine/player/settings.h"

namespace tobi {

// Without a summary, it takes the setting's own.
Flag setting_flag(std::string_view name, Settings& settings, std::string_view summary = "");

struct EngineFlags {
  Settings settings;
  KataConfig config;
  bool is_in_katagos_place = false;  // It was started as `tobi gtp`.
  KataParameters kata_parameters;
  std::optional<std::string> name;
  std::optional<std::string> log_file;
  bool is_quiet = false;
  bool wants_help = false;
  bool wants_man_page = false;
  bool wants_version = false;
};

// Takes the words after the program's name, and throws UsageError.
EngineFlags parse_engine_flags(std::vector<std::string> arguments,
                               std::ostream& errors = std::cerr);

Usage engine_usage();

}  // namespace tobi
