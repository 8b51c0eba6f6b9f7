#include "engine/player/ranked_player.h"

#include "ai/rank/ranked_move.h"
#include "engine/player/passing.h"

namespace tobi {
namespace {

constexpr int kRankedMegabytes = 8;
// Enough to see whose the points are.
constexpr int kPlayoutsToLook = 4;
constexpr int kPlayoutsNearTheEnd = 48;

}  // namespace

RankedPlayer::RankedPlayer(std::uint64_t seed)
    : random_(seed),
      search_({.threads = 1, .memory_mb = kRankedMegabytes, .seed = random_.next()}) {}

MoveChoice RankedPlayer::choose_move(Rank rank, const Game& game, SearchRequest request,
                                     bool captures_dead_stones) {
  const double start = request.limits.clock();
  request.on_progress = nullptr;
  request.limits.playouts = kPlayoutsToLook;
  MoveChoice choice;
  choice.search = search_.run(game, request);
  const bool may_end = game.consecutive_passes() > 0 || is_nearly_over(choice.search.ownership);
  if (may_end) {
    request.limits.playouts = kPlayoutsNearTheEnd;
    choice = tobi::choose_move(search_, game, with_time_left(request, start),
                               {.may_resign = false, .capture_dead_stones = captures_dead_stones});
    if (choice.move.is_pass()) {
      return choice;
    }
  }
  const Vertex own_idea =
      imitate_rank(rank, game, with_time_left(request, start), search_, random_);
  // What is left to do at the end, such as closing a border, must not wait on idle moves.
  if (!may_end || !is_idle(own_idea, choice.search.ownership, game.size())) {
    choice.move = own_idea;
  }
  return choice;
}

}  // namespace tobi
