#pragma once

#include <optional>

#include "ai/deadline.h"
#include "ai/search.h"

namespace tobi {

// What a count tells one side of a game that may be over.
struct Ending {
  // By `final_count`. With `must_capture`, dead enemy stones are among what is left to play.
  static Ending counted(const Game& game, Color color, bool must_capture,
                        const Deadline& deadline = {});
  // A rough stand-in that takes no time. `ownership` is as in SearchResult.
  static Ending estimated(const Game& game, Color color, bool must_capture,
                          const std::vector<float>& ownership);

  // Where a person would still play before counting, although the score may stay the same: open
  // borders, owed defences, neutral points.
  PointSet points_left;
  PointSet territory;  // Of both sides.
  PointSet seki_kos;   // Where a stone in a seki could be taken, and the seki would stay.
  bool is_finished = false;
  bool owes_defence = false;
  bool has_neutral_points = false;
  bool has_stones_to_capture = false;
  bool has_open_ko = false;  // One on which the life of stones depends.
  double lead = 0;
};

// A quick look, with no search: if the game may be over for `color`, the ownership that it saw.
std::optional<std::vector<float>> ownership_if_ending(const Game& game, Color color,
                                                      bool uses_network);

// The one decision to pass. The search should have required the pass and the points left.
Vertex move_or_pass(const Game& game, const SearchRequest& request, const SearchResult& result,
                    const Ending& ending);

// Whether it is a pass, or a stone on a point whose owner is no longer in doubt.
bool is_idle(Vertex move, const std::vector<float>& ownership, int size);

}  // namespace tobi
