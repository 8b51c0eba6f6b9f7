#include "engine/core/review/theme.h"

#include <algorithm>
#include <array>

namespace tobi {
namespace {

constexpr auto kThemeWords = std::to_array<ThemeWords>({
    {"atari", "stones in atari",
     "Before each move, look for stones of yours with one liberty left: they can be taken at "
     "once."},
    {"capture", "captures",
     "Before each move, count the liberties of your opponent's stones, and see if you can take "
     "any."},
    {"self-atari", "self-atari",
     "Before you place a stone, count the liberties that it will have."},
    {"ladder", "ladders",
     "A ladder is one atari after another, in a zigzag. Follow it to its end before you play in "
     "it."},
    {"net", "nets",
     "A net catches stones without touching them: it stands one step away, and covers both ways "
     "out."},
    {"snapback", "snapbacks",
     "In a snapback, one stone is given up, and the stones that take it are left with one "
     "liberty."},
    {"wrong-atari", "the direction of an atari",
     "Give atari so that the stones must run towards the edge, or towards your own stones."},
    {"liberties", "a shortage of liberties",
     "When stones of yours are down to two or three liberties, check that they cannot be caught."},
    {"connection", "cuts and connections",
     "Look for cutting points: stones that are joined are strong, and stones that are cut are "
     "weak."},
    {"life-and-death", "life and death",
     "A group that is shut in needs two eyes. Look for the one point that makes or spoils them."},
    {"race", "capturing races",
     "When two groups surround each other, count the liberties of both, and fill the outer ones "
     "first."},
    {"ko", "ko", "In a ko, weigh each threat against what the ko itself is worth."},
    {"dead-stones", "giving up dead stones",
     "Leave stones that cannot live: each one that you add is one more prisoner."},
    {"small-stones", "small stones",
     "Before you save or take a stone or two, ask whether another place is worth more."},
    {"needless-answer", "when to answer",
     "Before you answer a move, ask what it threatens. If that is little, play elsewhere."},
    {"urgent-place", "urgent places",
     "Settle the fight at hand before you take a big point elsewhere."},
    {"early-endgame", "when to start the endgame",
     "Leave the edge until no group is weak and the open areas are taken."},
    {"own-territory", "leaving safe territory alone",
     "A stone in territory that is safe already gains nothing. Look at the open borders first."},
    {"neutral-point", "neutral points",
     "A point between living stones of both colours is nobody's territory, so leave it for last."},
    {"sente", "sente",
     "Play the moves that your opponent must answer first: you gain from them, and keep the turn."},
    {"empty-triangle", "empty triangles",
     "Three stones bent round an empty point have few liberties and cover little. Look for a "
     "better shape."},
    {"key-point", "key points",
     "Ask where your opponent would most like to play next: that point is often yours too."},
    {"weak-group", "weak groups",
     "Before each move, find your weakest group, and ask whether it can make eyes or get out."},
    {"attack", "attacking",
     "When a group of your opponent's has no eyes yet, keep it from settling or getting out."},
    {"slow-move", "slow moves",
     "When your stones are safe, look round the whole board for the widest open place."},
    {"early-pass", "when to pass",
     "Before you pass, check that every border is closed and no stone is in atari."},
    {"area", "choosing the biggest move",
     "Compare two or three places before you play, and ask which gains most."},
});
static_assert(kThemeWords.size() == static_cast<std::size_t>(Theme::kArea) + 1);

}  // namespace

const ThemeWords& words_for(Theme theme) {
  return kThemeWords[static_cast<std::size_t>(theme)];
}

std::optional<Theme> find_theme(std::string_view name) {
  const auto* const found = std::ranges::find(kThemeWords, name, &ThemeWords::name);
  return found == kThemeWords.end()
             ? std::nullopt
             : std::optional(static_cast<Theme>(found - kThemeWords.begin()));
}

Theme theme_of(Technique technique, Theme otherwise) {
  return technique == Technique::kLadder     ? Theme::kLadder
         : technique == Technique::kNet      ? Theme::kNet
         : technique == Technique::kSnapback ? Theme::kSnapback
                                             : otherwise;
}

std::string_view technique_text(Technique technique) {
  return technique == Technique::kLadder     ? " in a ladder"
         : technique == Technique::kNet      ? " in a net"
         : technique == Technique::kSnapback ? " with a snapback"
                                             : "";
}

}  // namespace tobi
