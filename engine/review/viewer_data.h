#pragma once

#include "engine/review/review.h"

// JSON for the viewer. viewer/data.js describes it.

namespace tobi {

// A ReviewData.
std::string viewer_data(const ReviewedGame& game, const Review& review);

// A Trial: `line` is played in turn after so many moves of the game, and Tobi answers. Throws
// std::runtime_error, with a sentence for the user, if it cannot be played.
std::string trial_data(const ReviewedGame& game, std::size_t moves_played,
                       const std::vector<Vertex>& line);

}  // namespace tobi
