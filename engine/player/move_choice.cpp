#include "engine/player/move_choice.h"

#include "ai/passing.h"
#include "engine/player/resigning.h"

namespace tobi {
namespace {

// Even the most hurried count needs this much time for each point.
constexpr double kCountingSecondsPerPoint = 0.0002;
constexpr double kCountingShare = 0.5;

bool has_time_to_count(const Game& game, const SearchLimits& limits) {
  const bool is_stopped = limits.stop != nullptr && *limits.stop;
  const double needed = kCountingSecondsPerPoint * game.size() * game.size();
  return !is_stopped && (!limits.time || limits.time->most_seconds > needed);
}

Deadline counting_deadline(const SearchLimits& limits) {
  return {limits.stop,
          limits.time ? std::optional(kCountingShare * limits.time->most_seconds) : std::nullopt};
}

bool is_repetition(const Game& game, Move move) {
  return may_play(game, move) && !game.is_legal_everywhere(move);
}

// A repetition must do better than the best other move. If the opponent's rules may forbid it, it
// must be what saves the game.
std::vector<Candidate> without_needless_repetitions(const Game& game, Color color,
                                                    std::vector<Candidate> candidates) {
  const auto repeats = [&](const Candidate& move) {
    return is_repetition(game, {color, move.move});
  };
  const auto fresh = std::ranges::find_if_not(candidates, repeats);
  if (fresh != candidates.end()) {
    std::erase_if(candidates, [&, other = *fresh](const Candidate& move) {
      const double win_gain = move.win_rate - other.win_rate;
      const bool is_needed = game.rules().is_assumed
                                 ? win_gain > 0.25
                                 : win_gain > 0.1 || move.score_lead > other.score_lead + 1;
      return repeats(move) && !is_needed;
    });
  }
  return candidates;
}

}  // namespace

SearchRequest with_time_left(SearchRequest request, double start) {
  if (request.limits.time) {
    const double spent = request.limits.clock() - start;
    request.limits.time->usual_seconds -= spent;
    request.limits.time->most_seconds -= spent;
  }
  return request;
}

MoveChoice choose_move(Search& search, const Game& game, SearchRequest request,
                       const EndingOptions& options) {
  const double start = request.limits.clock();
  const Color color = request.color;
  const auto count = [&](const std::vector<float>& ownership) {
    const bool must_capture = options.capture_dead_stones || game.rules().every_stone_alive;
    const SearchLimits limits = with_time_left(request, start).limits;
    return has_time_to_count(game, limits)
               ? Ending::counted(game, color, must_capture, counting_deadline(limits))
               : Ending::estimated(game, color, must_capture, ownership);
  };
  request.may_pass &= !is_early_in_handicap_game(game, color);
  const bool may_pass = request.allows(kPassVertex);

  // The count comes first, so that the one search can weigh the pass against what is left to play.
  std::optional<Ending> ending;
  const bool uses_network = search.settings().uses_network;
  if (const auto ownership =
          may_pass ? ownership_if_ending(game, color, uses_network) : std::nullopt) {
    ending = count(*ownership);
    request.required = to_vertices(ending->points_left);
  }
  const bool may_repeat = std::ranges::any_of(to_vertices(game.board().empty()), [&](Vertex move) {
    return is_repetition(game, {color, move});
  });
  if (ending || (may_pass && may_repeat)) {
    request.required.push_back(kPassVertex);
  }
  std::erase_if(request.required, [&](Vertex move) { return !request.allows(move); });

  MoveChoice choice;
  choice.search = search.run(game, with_time_left(request, start));
  SearchResult result = choice.search;
  result.candidates = without_needless_repetitions(game, color, result.candidates);
  choice.move = result.candidates.front().move;
  if (may_pass && !ending && choice.move.is_pass()) {
    ending = count(result.ownership);
  }
  if (ending) {
    choice.move = move_or_pass(game, request, result, *ending);
  }
  // A game that has reached its end is counted, not resigned.
  choice.resigns = options.may_resign && !choice.move.is_pass() &&
                   is_hopeless(game, color, result, counting_deadline(request.limits));
  return choice;
}

}  // namespace tobi
