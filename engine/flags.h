#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/command_line.h"
#include "engine/settings.h"

namespace tobi {

// Without a summary, it takes the setting's own.
Flag setting_flag(std::string_view name, Settings& settings, std::string_view summary = "");

struct EngineFlags {
  Settings settings;
  std::optional<std::string> log_file;
  bool is_quiet = false;
  bool wants_help = false;
  bool wants_version = false;
};

struct BenchFlags {
  double seconds = 1;
  int threads = 1;
  std::vector<int> sizes{9, 13, 19};
  bool wants_json = false;
  bool wants_help = false;
};

// Both take the words after the program's or the subcommand's name, and throw UsageError.
EngineFlags parse_engine_flags(const std::vector<std::string>& arguments);
BenchFlags parse_bench_flags(const std::vector<std::string>& arguments);

std::string engine_help();
std::string bench_help();

}  // namespace tobi
