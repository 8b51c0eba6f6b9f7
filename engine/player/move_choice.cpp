#include "engine/player/move_choice.h"

#include "ai/network/opinion.h"
#include "ai/playout/ownership.h"
#include "engine/player/passing.h"
#include "engine/player/resigning.h"

namespace tobi {
namespace {

// Near the end, the rest of the time goes on deciding whether to pass.
constexpr double kShareForSearchNearTheEnd = 0.55;
constexpr double kShareForGuidedSearchNearTheEnd = 0.3;

// Whether the question of passing will come up, by the network or a few playouts.
bool looks_nearly_over(const Game& game, Color color, bool uses_network) {
  if (uses_network) {
    return is_nearly_over(
        network_opinion(Network::built_in(), game, color, kTopSkill, 1).ownership);
  }
  constexpr int kPlayouts = 16;
  std::vector<float> ownership(static_cast<std::size_t>(game.size()) * game.size());
  for (const PlayoutEnd& end : play_out(game.board(), color, kPlayouts, game.board().hash())) {
    for (const Color owner : {Color::kBlack, Color::kWhite}) {
      end.area[index(owner)].for_each([&](Point point) {
        ownership[GameGrid::vertex(point).index(game.size())] +=
            static_cast<float>(sign(owner)) / kPlayouts;
      });
    }
  }
  return is_nearly_over(ownership);
}

}  // namespace

SearchRequest with_time_left(SearchRequest request, double start, double share) {
  if (request.limits.time) {
    const double spent = request.limits.clock() - start;
    TimeBudget& budget = *request.limits.time;
    budget = {share * (budget.usual_seconds - spent), share * (budget.most_seconds - spent)};
  }
  return request;
}

MoveChoice choose_move(Search& search, const Game& game, const SearchRequest& request,
                       const EndingOptions& options) {
  const double start = request.limits.clock();
  const bool may_pass = request.allows(kPassVertex);
  const bool uses_network = search.settings().uses_network;
  const double share = uses_network ? kShareForGuidedSearchNearTheEnd : kShareForSearchNearTheEnd;
  const bool is_near_end = may_pass && (game.consecutive_passes() > 0 ||
                                        looks_nearly_over(game, request.color, uses_network));

  MoveChoice choice;
  choice.search = search.run(game, with_time_left(request, start, is_near_end ? share : 1));
  const auto best = [&] { return choice.search.candidates.front().move; };
  // Where the network sees something left to play, it is trusted.
  const bool may_be_over =
      best().is_pass() || game.consecutive_passes() > 0 ||
      (is_nearly_over(choice.search.ownership) &&
       (!uses_network || is_idle(best(), choice.search.ownership, game.size())));
  if (is_near_end && !may_be_over && request.limits.time && !request.limits.playouts) {
    choice.search = search.run(game, with_time_left(request, start));
  }
  choice.move = best();
  if (may_pass && (best().is_pass() || (is_near_end && may_be_over))) {
    const bool must_capture = options.capture_dead_stones || game.rules().every_stone_alive;
    choice.move = move_or_pass(search, game, request, start, choice.search, must_capture);
  }
  // A game that has reached its end is counted, not resigned.
  choice.resigns = options.may_resign && !choice.move.is_pass() &&
                   is_hopeless(game, request.color, choice.search);
  return choice;
}

}  // namespace tobi
