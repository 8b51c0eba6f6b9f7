#include "engine/commands/kata_parameters.h"

#include <algorithm>
#include <stdexcept>

#include "engine/text/values.h"
#include "gtp/failure.h"
#include "rules/ascii.h"

namespace tobi {
namespace {

enum class KataParameter : std::uint8_t {
  kMaxVisits,
  kMaxPlayouts,
  kMaxTime,
  kThreads,
  kPondering,
  kResignation,
  kDoublingAdvantage,
  kWideRootNoise
};

constexpr std::array<std::string_view, 8> kKataParameterNames{"maxVisits",
                                                              "maxPlayouts",
                                                              "maxTime",
                                                              "numSearchThreads",
                                                              "ponderingEnabled",
                                                              "allowResignation",
                                                              "playoutDoublingAdvantage",
                                                              "analysisWideRootNoise"};

// What KataGo's clients send and expect for no limit.
constexpr std::int64_t kKataUnlimitedVisits = std::int64_t{1} << 50;
constexpr std::string_view kKataUnlimitedTime = "1e+20";

KataParameter find_kata_parameter(std::string_view name) {
  const auto found = std::ranges::find(kKataParameterNames, name);
  if (found == kKataParameterNames.end()) {
    throw std::invalid_argument(gtp::quote(name) + " is not a parameter");
  }
  return static_cast<KataParameter>(found - kKataParameterNames.begin());
}

std::optional<std::int64_t> lower_limit(const std::array<std::optional<std::int64_t>, 2>& limits) {
  return limits[0] && limits[1] ? std::min(limits[0], limits[1]) : std::max(limits[0], limits[1]);
}

// A limit beyond the setting's range is none.
std::optional<std::int64_t> read_visit_limit(std::string_view text) {
  const auto visits = read_number<std::int64_t>(text, 1, kKataUnlimitedVisits);
  return visits > kMostPlayouts ? std::nullopt : std::optional(visits);
}

std::optional<double> read_max_time(std::string_view text) {
  const std::optional<double> seconds = gtp::parse_number<double>(text);
  if (!seconds || *seconds < 0) {
    throw std::invalid_argument("a number of seconds");
  }
  return *seconds > kMostSeconds ? std::nullopt : std::optional(std::max(*seconds, kLeastSeconds));
}

bool read_true_or_false(std::string_view text) {
  const std::string word = lower_case(text);
  if (word != "true" && word != "false") {
    throw std::invalid_argument("true or false");
  }
  return word == "true";
}

}  // namespace

std::string KataParameters::names() {
  std::string text;
  for (const std::string_view name : kKataParameterNames) {
    text.append(text.empty() ? "" : " ").append(name);
  }
  return text;
}

std::string KataParameters::get(std::string_view name, const Settings& settings) const {
  using enum KataParameter;
  const KataParameter parameter = find_kata_parameter(name);
  switch (parameter) {
    case kMaxVisits:
    case kMaxPlayouts:
      return value_text(
          visit_limits(settings)[parameter == kMaxVisits ? 0 : 1].value_or(kKataUnlimitedVisits));
    case kMaxTime:
      return settings.seconds ? value_text(*settings.seconds) : std::string(kKataUnlimitedTime);
    case kThreads:
      return value_text(settings.search.threads);
    case kPondering:
      return settings.ponders ? "true" : "false";
    case kResignation:
      return settings.never_resigns ? "false" : "true";
    case kDoublingAdvantage:
    case kWideRootNoise:
      break;
  }
  return value_text(remembered_[parameter == kDoublingAdvantage ? 0 : 1]);
}

bool KataParameters::set(std::string_view name, std::string_view value, Settings& settings) {
  using enum KataParameter;
  const KataParameter parameter = find_kata_parameter(name);
  try {
    switch (parameter) {
      case kMaxVisits:
      case kMaxPlayouts: {
        VisitLimits limits = visit_limits(settings);
        limits[parameter == kMaxVisits ? 0 : 1] = read_visit_limit(value);
        visit_limits_ = limits;
        settings.playouts = lower_limit(limits);
        break;
      }
      case kMaxTime:
        settings.seconds = read_max_time(value);
        break;
      case kThreads:
        find_setting("threads").set(settings, value);
        break;
      case kPondering:
        settings.ponders = read_true_or_false(value);
        break;
      case kResignation:
        settings.never_resigns = !read_true_or_false(value);
        break;
      case kDoublingAdvantage:
        remembered_[0] = read_number(value, -3.0, 3.0);
        return remembered_[0] == 0;
      case kWideRootNoise:
        remembered_[1] = read_number(value, 0.0, 5.0);
        return remembered_[1] == 0;
    }
  } catch (const std::invalid_argument& expected) {
    throw std::invalid_argument(std::string(name) + " must be " + expected.what() + ", not " +
                                gtp::quote(value));
  }
  return true;
}

// A flag or `tobi-settings` may have set the limit since. It is then maxVisits.
KataParameters::VisitLimits KataParameters::visit_limits(const Settings& settings) const {
  return lower_limit(visit_limits_) == settings.playouts
             ? visit_limits_
             : VisitLimits{settings.playouts, std::nullopt};
}

}  // namespace tobi
