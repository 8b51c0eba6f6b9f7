#pragma once

#include <string>
#include <string_view>

#include "engine/score/scored_record.h"

namespace tobi {

// The document is the opening, the entries with commas between them, and the closing.
inline constexpr std::string_view kScoreJsonOpening = R"({"version":1,"games":[)";
inline constexpr std::string_view kScoreJsonClosing = "]}";

// One line of ASCII each. `number` is the game's place in its file, from 1.
std::string score_json(const std::string& file, int number, const ScoredRecord& record);
std::string error_json(const std::string& file, int number, const std::string& message);

}  // namespace tobi
