#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "ai/technique.h"

namespace tobi {

// What a mistake or a problem is about.
enum class Theme : std::uint8_t {
  kAtari,
  kCapture,
  kSelfAtari,
  kLadder,
  kNet,
  kSnapback,
  kWrongAtari,
  kLiberties,
  kConnection,
  kLifeAndDeath,
  kRace,
  kKo,
  kDeadStones,
  kSmallStones,
  kNeedlessAnswer,
  kUrgentPlace,
  kEarlyEndgame,
  kOwnTerritory,
  kNeutralPoint,
  kSente,
  kEmptyTriangle,
  kKeyPoint,
  kWeakGroup,
  kAttack,
  kSlowMove,
  kEarlyPass,
  kArea,  // Nothing simpler than points that change hands.
};

struct ThemeWords {
  std::string_view name;    // For JSON, flags and stored files.
  std::string_view topic;   // Fits "a mistake about ..." and "Work on ...".
  std::string_view advice;  // Sentences that a beginner can act on.
};

const ThemeWords& words_for(Theme theme);
std::optional<Theme> find_theme(std::string_view name);

// `otherwise` is for a capture with no name of its own.
Theme theme_of(Technique technique, Theme otherwise);
// " in a ladder", or nothing for a capture with no name of its own.
std::string_view technique_text(Technique technique);

}  // namespace tobi
