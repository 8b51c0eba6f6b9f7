#include "engine/player/human_profile.h"

#include <algorithm>
#include <stdexcept>

#include "ai/prediction.h"
#include "gtp/number.h"

namespace tobi {
namespace {

// "5k" or "1d".
std::optional<int> skill_of_rank(std::string_view rank) {
  const int number = gtp::parse_number<int>(rank.substr(0, rank.size() - 1)).value_or(0);
  if (rank.ends_with('k') && number >= 1 && number <= kFirstDanSkill) {
    return kFirstDanSkill - number;
  }
  if (rank.ends_with('d') && number >= 1 && number <= kProfessionalSkill - kFirstDanSkill) {
    return kFirstDanSkill + number - 1;
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::array<int, 2>> read_human_profile(std::string_view profile) {
  if (profile.empty() || profile == "_") {
    return std::nullopt;
  }
  const std::string_view style = profile.substr(0, profile.find('_'));
  const std::string_view rest = profile.substr(std::min(style.size() + 1, profile.size()));
  if (style == "proyear" && gtp::is_digits(rest)) {
    return std::array{kProfessionalSkill, kProfessionalSkill};
  }
  const std::size_t gap = rest.find('_');
  const std::optional<int> black = skill_of_rank(rest.substr(0, gap));
  const std::optional<int> white =
      gap == std::string_view::npos ? black : skill_of_rank(rest.substr(gap + 1));
  if ((style != "rank" && style != "preaz") || !black || !white) {
    throw std::invalid_argument("a profile such as rank_5k, preaz_1d or proyear_1990");
  }
  return std::array{*black, *white};
}

}  // namespace tobi
