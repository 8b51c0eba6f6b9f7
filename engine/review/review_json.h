#pragma once

#include <nlohmann/json_fwd.hpp>

#include "engine/review/review.h"

namespace tobi {

// The entries of `--json`, each one line of ASCII.
std::string review_json(const std::string& file, int game_number, const ReviewedGame& game,
                        const Review& review);

// The parts that the viewer's data shares with them.
nlohmann::ordered_json points_json(const std::vector<Vertex>& points);
nlohmann::ordered_json mistake_json(const ReviewedGame& game, const Review& review,
                                    const Mistake& mistake);
// With `lead` and `win_rate`.
nlohmann::ordered_json outlook_json(const Assessment& assessment);
double in_tenths(double points);

}  // namespace tobi
