#include "engine/core/player/settings.h"

#include <algorithm>
#include <array>
#include <limits>
#include <random>
#include <stdexcept>

#include "engine/core/text/values.h"
#include "rules/text.h"

namespace tobi {
namespace {

constexpr int kMostDefaultThreads = 8;
constexpr std::string_view kNoLimit = "none";

template <typename Number>
std::string limit_text(std::optional<Number> limit) {
  return limit ? value_text(*limit) : std::string(kNoLimit);
}

template <typename Number>
std::optional<Number> read_limit(std::string_view text, Number least, Number most) {
  return text == kNoLimit ? std::nullopt : std::optional(read_number(text, least, most));
}

template <bool Settings::*Member>
constexpr Setting make_switch(std::string_view name, std::string_view summary) {
  return {name, "", summary, [](const Settings& s) { return value_text(s.*Member ? 1 : 0); },
          [](Settings& s, std::string_view text) { s.*Member = read_number(text, 0, 1) == 1; }};
}

constexpr std::array kSettings{
    Setting{"rank", "R", "Play like a person of this rank, from 30k to 6d, or at max (default)",
            [](const Settings& s) { return to_string(s.rank); },
            [](Settings& s, std::string_view text) { s.rank = read_rank(text); }, rank_names},
    Setting{"seconds", "S", "Think for at most S seconds a move (default: by the clock, or 3)",
            [](const Settings& s) { return limit_text(s.seconds); },
            [](Settings& s, std::string_view text) {
              s.seconds = read_limit(text, kLeastSeconds, kMostSeconds);
            }},
    Setting{"playouts", "N", "Search N visits a move, or fewer if a time limit comes first",
            [](const Settings& s) { return limit_text(s.playouts); },
            [](Settings& s, std::string_view text) {
              s.playouts = read_limit<std::int64_t>(text, 1, kMostPlayouts);
            }},
    Setting{
        "threads", "N", "Search on N threads (default: the available cores, at most 8)",
        [](const Settings& s) { return value_text(s.search.threads); },
        [](Settings& s, std::string_view text) { s.search.threads = read_number(text, 1, 256); }},
    Setting{"memory", "MB", "Keep the search tree within MB megabytes (default: 256)",
            [](const Settings& s) { return value_text(s.search.memory_mb); },
            [](Settings& s, std::string_view text) {
              s.search.memory_mb = read_number(text, 1, 65'536);
            }},
    Setting{"seed", "N", "With --playouts and one thread, a game repeats (default: random)",
            [](const Settings& s) { return value_text(s.search.seed); },
            [](Settings& s, std::string_view text) {
              s.search.seed =
                  read_number<std::uint64_t>(text, 0, std::numeric_limits<std::uint64_t>::max());
            }},
    Setting{"rules", "NAME",
            "japanese (default), korean, chinese, aga, new-zealand or tromp-taylor",
            [](const Settings& s) { return std::string(s.default_rules.name); },
            [](Settings& s, std::string_view text) { s.default_rules = read_rules(text); },
            rules_names},
    Setting{
        "lag", "S", "Expect to lose S seconds a move on the way to the clock (default: 0.05)",
        [](const Settings& s) { return value_text(s.lag_seconds); },
        [](Settings& s, std::string_view text) { s.lag_seconds = read_number(text, 0.0, 60.0); }},
    Setting{"no-network", "", "Search by playouts alone, which is much weaker",
            [](const Settings& s) { return value_text(s.search.uses_network ? 0 : 1); },
            [](Settings& s, std::string_view text) {
              s.search.uses_network = read_number(text, 0, 1) == 0;
            }},
    make_switch<&Settings::never_resigns>("no-resign", "Play every game to its end"),
    make_switch<&Settings::ponders>("ponder", "Think on the opponent's time"),
    make_switch<&Settings::is_lenient>(
        "lenient", "Let 'play' retake a ko or commit suicide, as game editors may"),
    make_switch<&Settings::shows_live_graphics>("live-graphics",
                                                "Show the search on GoGui's board, through stderr"),
};

}  // namespace

Settings default_settings(int cores) {
  Settings settings;
  settings.cores = cores;
  settings.search.threads = std::min(cores, kMostDefaultThreads);
  settings.search.seed = std::random_device()();
  return settings;
}

std::span<const Setting> all_settings() {
  return kSettings;
}

const Setting& find_setting(std::string_view name) {
  const auto setting = std::ranges::find(kSettings, name, &Setting::name);
  if (setting == kSettings.end()) {
    throw std::invalid_argument(quote(name) + " is not a setting");
  }
  return *setting;
}

void change_setting(Settings& settings, std::string_view name, std::string_view value) {
  const Setting& setting = find_setting(name);
  naming_value(name, value, [&] { setting.set(settings, value); });
}

}  // namespace tobi
