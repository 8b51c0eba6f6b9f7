#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "ai/rank.h"
#include "ai/search.h"
#include "rules/rules.h"

namespace tobi {

inline constexpr double kLeastSeconds = 0.001;
inline constexpr double kMostSeconds = 1e6;
inline constexpr std::int64_t kMostPlayouts = 1'000'000'000;

// What the user has chosen, by flags or by `tobi-settings`.
struct Settings {
  Rank rank = Rank::max();
  std::optional<double> seconds;
  std::optional<std::int64_t> playouts;
  SearchSettings search;
  // For the first game, and for a file that names none. The rules in force are the Game's.
  Rules default_rules = kAssumedRules;
  int cores = std::numeric_limits<int>::max();  // Of the machine.
  double lag_seconds = 0.05;
  bool never_resigns = false;
  bool ponders = false;
  bool is_lenient = false;
  bool shows_live_graphics = false;
};

// With a random seed, and a thread for each core.
Settings default_settings(int cores);

// A flag, and the GTP parameter of the same name.
struct Setting {
  std::string_view name;
  std::string_view value_name;  // Empty for a switch, whose values are 0 and 1.
  std::string_view summary;
  std::string (*get)(const Settings&);
  // Throws std::invalid_argument, saying what it expects, and then changes nothing.
  void (*set)(Settings&, std::string_view);
  // Null unless the values are few enough to list.
  std::string (*choices)(std::string_view separator) = nullptr;

  bool is_switch() const { return value_name.empty(); }
};

std::span<const Setting> all_settings();

// Both throw std::invalid_argument with a message that starts with the setting's name.
const Setting& find_setting(std::string_view name);
void change_setting(Settings& settings, std::string_view name, std::string_view value);

}  // namespace tobi
