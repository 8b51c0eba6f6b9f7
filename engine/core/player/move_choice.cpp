#include "engine/core/player/move_choice.h"

#include <cmath>

#include "ai/final_count.h"
#include "ai/passing.h"
#include "engine/core/player/mirror_go.h"

namespace tobi {
namespace {

struct EndingParameters {
  // Even the most hurried count needs this much time for each point of the board.
  double counting_seconds_per_point = 0.0002;
  double counting_share_of_time = 0.5;
  // A rank searches before it moves once the network gives a pass this chance.
  float likely_pass = 0.1F;

  // What a move that repeats a position must gain over the best other one. Where nobody has named
  // the rules, the opponent's may forbid it, so it must be what saves the game.
  double win_gain_to_repeat = 0.1;
  double points_to_repeat = 1;
  double win_gain_to_repeat_unasked = 0.25;

  // A stone with this ownership is thrown away.
  float thrown_away = -0.8F;
  // A move is as good as the best if it has this share of its visits, and loses no more than these.
  double equal_share_of_visits = 0.1;
  double equal_points = 0.3;
  double equal_win_rate = 0.025;
  // Each such choice may cost a little, and this many moves are enough to make games differ.
  int most_stones_to_vary = 13;

  double hopeless_win_rate = 0.05;
  int least_visits_to_resign = 50;
  // The share of the points still in doubt that might yet swing to us, beyond what is expected.
  double hope_in_even_game = 0.2;
  double hope_in_handicap_game = 0.8;
};
constexpr EndingParameters kEnding;

int stones_placed(const Game& game, Color color) {
  return game.board().stones(color).count() + game.prisoners(opponent(color));
}

bool gives_handicap(const Game& game, Color color) {
  const auto black_passes =
      std::count(game.moves().begin(), game.moves().end(), Move{Color::kBlack, kPassVertex});
  return color == Color::kWhite &&
         stones_placed(game, Color::kBlack) + black_passes >= stones_placed(game, color) + 2;
}

bool has_time_to_count(const Game& game, const SearchLimits& limits) {
  const bool is_stopped = limits.stop != nullptr && *limits.stop;
  const double needed = kEnding.counting_seconds_per_point * game.size() * game.size();
  return !is_stopped && (!limits.time || limits.time->most_seconds > needed);
}

Deadline counting_deadline(const SearchLimits& limits) {
  return {limits.stop,
          limits.time ? std::optional(kEnding.counting_share_of_time * limits.time->most_seconds)
                      : std::nullopt};
}

bool is_repetition(const Game& game, Move move) {
  return may_play(game, move) && !game.is_legal_everywhere(move);
}

std::vector<Candidate> without_needless_repetitions(const Game& game, Color color,
                                                    std::vector<Candidate> candidates) {
  const auto repeats = [&](const Candidate& move) {
    return is_repetition(game, {color, move.move});
  };
  const auto fresh = std::ranges::find_if_not(candidates, repeats);
  if (fresh != candidates.end()) {
    std::erase_if(candidates, [&, other = *fresh](const Candidate& move) {
      const double win_gain = move.win_rate - other.win_rate;
      const bool is_needed =
          game.rules().is_assumed
              ? win_gain > kEnding.win_gain_to_repeat_unasked
              : win_gain > kEnding.win_gain_to_repeat ||
                    move.score_lead > other.score_lead + kEnding.points_to_repeat;
      return repeats(move) && !is_needed;
    });
  }
  return candidates;
}

bool is_as_good(const Candidate& move, const Candidate& best) {
  return !move.move.is_pass() &&
         static_cast<double>(move.visits) >=
             kEnding.equal_share_of_visits * static_cast<double>(best.visits) &&
         move.score_lead >= best.score_lead - kEnding.equal_points &&
         move.win_rate >= best.win_rate - kEnding.equal_win_rate;
}

// Without this, the same few games would come up again and again.
void vary_opening(const Game& game, std::vector<Candidate>& moves, Random& random) {
  const int stones = stones_placed(game, Color::kBlack) + stones_placed(game, Color::kWhite);
  if (stones > std::min(game.size() + game.size() / 2, kEnding.most_stones_to_vary) ||
      moves.front().move.is_pass()) {
    return;
  }
  const auto rest =
      std::stable_partition(moves.begin() + 1, moves.end(),
                            [&](const Candidate& move) { return is_as_good(move, moves.front()); });
  std::swap(moves.front(), moves[random.below(rest - moves.begin())]);
}

// The rank's first stone that is not wasted. People do waste moves, but not once the game is over.
std::optional<Vertex> stone_without_search(const Game& game, const SearchRequest& request,
                                           const RankedMoves& ranked) {
  if (game.consecutive_passes() > 0 || ranked.prediction.policy.pass >= kEnding.likely_pass) {
    return std::nullopt;
  }
  for (const Vertex stone : ranked.stones) {
    if (!is_idle(stone, ranked.prediction.ownership, game.size()) ||
        (stone == ranked.stones.front() && !ownership_if_ending(game, request.color, true))) {
      return stone;
    }
  }
  return std::nullopt;
}

MoveChoice unsearched(Vertex move, const Prediction& prediction) {
  MoveChoice choice;
  choice.move = move;
  choice.search.candidates.emplace_back().move = move;
  choice.search.candidates.front().variation = {move};
  choice.search.win_rate = prediction.win_rate;
  choice.search.score_lead = prediction.score_lead;
  choice.search.ownership = prediction.ownership;
  return choice;
}

}  // namespace

void put_off_idle_sacrifices(SearchResult& result, int size) {
  const auto is_sacrifice = [&](const Candidate& move) {
    return !move.move.is_pass() && result.ownership[move.move.index(size)] < kEnding.thrown_away;
  };
  const auto best = result.candidates.begin();
  const auto plain = std::ranges::find_if(result.candidates, [&](const Candidate& move) {
    return !is_sacrifice(move) && is_as_good(move, *best);
  });
  if (is_sacrifice(*best) && plain != result.candidates.end()) {
    std::rotate(best, plain, plain + 1);
  }
}

bool is_early_in_handicap_game(const Game& game, Color color) {
  const int area = game.size() * game.size();
  return gives_handicap(game, color) && stones_placed(game, color) < area / 6 &&
         game.board().empty().count() > area / 2;
}

bool is_hopeless(const Game& game, Color color, const SearchResult& result,
                 const Deadline& counting) {
  const int area = game.size() * game.size();
  const int stones = stones_placed(game, Color::kBlack) + stones_placed(game, Color::kWhite);
  if (result.visits < kEnding.least_visits_to_resign ||
      result.win_rate >= kEnding.hopeless_win_rate || stones < area / 4 ||
      is_early_in_handicap_game(game, color)) {
    return false;
  }
  double in_doubt = 0;
  for (const float owner : result.ownership) {
    in_doubt += 1 - std::abs(owner);
  }
  const double hope =
      gives_handicap(game, color) ? kEnding.hope_in_handicap_game : kEnding.hope_in_even_game;
  // The search can misjudge a whole group that the count reads out.
  return result.candidates.front().likeliest_lead + 1 + hope * in_doubt < 0 &&
         sign(color) * final_count(game, counting).black_lead() < 0;
}

SearchRequest with_time_left(SearchRequest request, double start) {
  if (request.limits.time) {
    const double spent = request.limits.clock() - start;
    request.limits.time->usual_seconds -= spent;
    request.limits.time->most_seconds -= spent;
  }
  return request;
}

MoveChoice choose_move(Search& search, const Game& game, SearchRequest request,
                       const MoveOptions& options, const RankedMoves* ranked) {
  if (const auto stone = ranked ? stone_without_search(game, request, *ranked) : std::nullopt) {
    return unsearched(*stone, ranked->prediction);
  }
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
  const std::vector<Vertex> against_mirror =
      ending ? std::vector<Vertex>() : moves_against_mirror(game, color);
  request.required.insert(request.required.end(), against_mirror.begin(), against_mirror.end());
  std::erase_if(request.required, [&](Vertex move) { return !request.allows(move); });

  MoveChoice choice;
  choice.search = search.run(game, with_time_left(request, start));
  SearchResult result = choice.search;
  result.candidates = without_needless_repetitions(game, color, result.candidates);
  if (options.variety != nullptr) {
    vary_opening(game, result.candidates, *options.variety);
  }
  put_off_idle_sacrifices(result, game.size());
  prefer_against_mirror(against_mirror, result.candidates);
  choice.move = result.candidates.front().move;
  if (may_pass && !ending && choice.move.is_pass()) {
    ending = count(result.ownership);
  }
  if (ending) {
    choice.move = move_or_pass(game, request, result, *ending);
  }
  // What is left to do at the end, such as closing a border, must not wait on a rank's idle moves.
  if (ranked != nullptr && !ranked->stones.empty() && !choice.move.is_pass() &&
      !is_idle(ranked->stones.front(), result.ownership, game.size())) {
    choice.move = ranked->stones.front();
  }
  // A game that has reached its end is counted, not resigned.
  choice.resigns = options.may_resign && !choice.move.is_pass() &&
                   is_hopeless(game, color, result, counting_deadline(request.limits));
  return choice;
}

}  // namespace tobi
