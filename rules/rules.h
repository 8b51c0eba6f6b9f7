#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace tobi {

enum class Counting : std::uint8_t { kTerritory, kArea };
enum class Repetition : std::uint8_t { kSimpleKo, kPositionalSuperko, kSituationalSuperko };
// White's points for Black's handicap stones.
enum class Compensation : std::uint8_t { kNone, kEveryStone, kEveryStoneButOne };

// A rule set. The rules in force are those of the Game.
struct Rules {
  std::string_view name;  // Points at a literal.
  Counting counting = Counting::kTerritory;
  Repetition repetition = Repetition::kSimpleKo;
  Compensation compensation = Compensation::kNone;
  bool allows_suicide = false;  // Of several stones. One stone alone would only be a pass.
  bool every_stone_alive = false;
  double usual_komi = 6.5;
  // Nobody named these rules, so the other side may be playing by stricter ones.
  bool is_assumed = false;

  int handicap_points(int handicap) const;

  friend bool operator==(const Rules&, const Rules&) = default;
};

inline constexpr Rules kJapaneseRules{.name = "japanese"};
inline constexpr Rules kAssumedRules{.name = "japanese", .is_assumed = true};
inline constexpr Rules kKoreanRules{.name = "korean"};
inline constexpr Rules kChineseRules{.name = "chinese",
                                     .counting = Counting::kArea,
                                     .repetition = Repetition::kPositionalSuperko,
                                     .compensation = Compensation::kEveryStone,
                                     .usual_komi = 7.5};
inline constexpr Rules kAgaRules{.name = "aga",
                                 .counting = Counting::kArea,
                                 .repetition = Repetition::kSituationalSuperko,
                                 .compensation = Compensation::kEveryStoneButOne,
                                 .usual_komi = 7.5};
inline constexpr Rules kNewZealandRules{.name = "new-zealand",
                                        .counting = Counting::kArea,
                                        .repetition = Repetition::kSituationalSuperko,
                                        .allows_suicide = true,
                                        .usual_komi = 7};
inline constexpr Rules kTrompTaylorRules{.name = "tromp-taylor",
                                         .counting = Counting::kArea,
                                         .repetition = Repetition::kPositionalSuperko,
                                         .allows_suicide = true,
                                         .every_stone_alive = true,
                                         .usual_komi = 7.5};

inline constexpr std::array kRuleSets{kJapaneseRules, kKoreanRules,     kChineseRules,
                                      kAgaRules,      kNewZealandRules, kTrompTaylorRules};

// Takes a rule set's name in any letter case, and the spellings of servers and SGF files, such as
// "new_zealand", "NZ" and "chinese-ogs".
std::optional<Rules> find_rules(std::string_view name);

}  // namespace tobi
