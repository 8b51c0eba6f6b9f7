#include "engine/commands/kata_parameters.h"

#include <algorithm>
#include <stdexcept>

#include "engine/commands/go_arguments.h"
#include "engine/core/text/values.h"
#include "rules/text.h"

namespace tobi {
namespace {

using Own = KataParameters;
using Text = std::string_view;
using VisitLimits = decltype(Own::visit_limits);

// What KataGo's clients send and expect for no limit.
constexpr std::int64_t kKataUnlimitedVisits = std::int64_t{1} << 50;
constexpr std::string_view kKataUnlimitedTime = "1e+20";

struct KataParameter {
  std::string_view name;
  std::string (*get)(const Own&, const Settings&);
  void (*set)(Own&, Settings&, Text);
  bool has_effect = true;
};

std::optional<std::int64_t> lower_limit(const VisitLimits& limits) {
  return limits[0] && limits[1] ? std::min(limits[0], limits[1]) : std::max(limits[0], limits[1]);
}

// A flag or `tobi-settings` may have set the limit since. It is then maxVisits.
VisitLimits limits_in_force(const Own& own, const Settings& settings) {
  return lower_limit(own.visit_limits) == settings.playouts
             ? own.visit_limits
             : VisitLimits{settings.playouts, std::nullopt};
}

// A limit beyond the setting's range is none.
template <int Which>
constexpr KataParameter visit_limit(Text name) {
  return {name,
          [](const Own& own, const Settings& s) {
            return value_text(limits_in_force(own, s)[Which].value_or(kKataUnlimitedVisits));
          },
          [](Own& own, Settings& s, Text text) {
            const auto visits = read_number<std::int64_t>(text, 1, kKataUnlimitedVisits);
            own.visit_limits = limits_in_force(own, s);
            own.visit_limits[Which] = visits > kMostPlayouts ? std::nullopt : std::optional(visits);
            s.playouts = lower_limit(own.visit_limits);
          }};
}

template <bool Settings::*Member, bool Meaning>
constexpr KataParameter true_or_false(Text name) {
  return {name,
          [](const Own&, const Settings& s) -> std::string {
            return s.*Member == Meaning ? "true" : "false";
          },
          [](Own&, Settings& s, Text text) {
            if (lower_case(text) != "true" && lower_case(text) != "false") {
              throw std::invalid_argument("true or false");
            }
            s.*Member = (lower_case(text) == "true") == Meaning;
          }};
}

template <int Which, int Least, int Most>
constexpr KataParameter only_remembered(Text name) {
  return {name,
          [](const Own& own, const Settings&) { return value_text(own.without_effect[Which]); },
          [](Own& own, Settings&, Text text) {
            own.without_effect[Which] = read_number<double>(text, Least, Most);
          },
          false};
}

void set_max_time(Own&, Settings& settings, Text text) {
  const double seconds = std::max(read_max_time(text), kLeastSeconds);
  settings.seconds = seconds > kMostSeconds ? std::nullopt : std::optional(seconds);
}

// A player has one rank, so of two it takes the first. Past the highest rank comes full strength.
void set_human_profile(Own& own, Settings& settings, Text text) {
  const auto skills = read_human_profile(text);
  if (skills || !own.human_profile.empty()) {
    settings.rank = skills ? Rank::weakest().raised(skills->front()) : Rank::max();
  }
  own.human_profile = skills ? text : "";
}

constexpr auto kKataParameters = std::to_array<KataParameter>({
    visit_limit<0>("maxVisits"),
    visit_limit<1>("maxPlayouts"),
    {"maxTime",
     [](const Own&, const Settings& s) {
       return s.seconds ? value_text(*s.seconds) : std::string(kKataUnlimitedTime);
     },
     set_max_time},
    {"numSearchThreads", [](const Own&, const Settings& s) { return value_text(s.search.threads); },
     [](Own&, Settings& s, Text text) { find_setting("threads").set(s, text); }},
    true_or_false<&Settings::ponders, true>("ponderingEnabled"),
    true_or_false<&Settings::never_resigns, false>("allowResignation"),
    only_remembered<0, -3, 3>("playoutDoublingAdvantage"),
    only_remembered<1, 0, 5>("analysisWideRootNoise"),
    {"humanSLProfile", [](const Own& own, const Settings&) { return own.human_profile; },
     set_human_profile},
});

const KataParameter& find_kata_parameter(std::string_view name) {
  if (!Own::has(name)) {
    throw gtp::Failure(quote(name) + " is not a parameter");
  }
  return *std::ranges::find(kKataParameters, name, &KataParameter::name);
}

}  // namespace

std::string KataParameters::names() {
  std::string text;
  for (const KataParameter& parameter : kKataParameters) {
    text.append(text.empty() ? "" : " ").append(parameter.name);
  }
  return text;
}

bool KataParameters::has(std::string_view name) {
  return std::ranges::count(kKataParameters, name, &KataParameter::name) > 0;
}

std::string KataParameters::get(std::string_view name, const Settings& settings) const {
  return find_kata_parameter(name).get(*this, settings);
}

bool KataParameters::set(std::string_view name, std::string_view value, Settings& settings) {
  const KataParameter& parameter = find_kata_parameter(name);
  parameter.set(*this, settings, value);
  return parameter.has_effect || parameter.get(*this, settings) == "0";
}

}  // namespace tobi
