#include <algorithm>
#include <cmath>

#include "ai/network/evaluator.h"
#include "ai/network/exponential.h"
#include "ai/playout/priors.h"
#include "ai/rank.h"
#include "ai/tactics/ladder_map.h"
#include "ai/tactics/liberties.h"

namespace tobi {
namespace {

// How one rank plays. What is left out leaves the human network's choice as it is.
struct RankParameters {
  float skill = 0;  // As NetworkMode::human takes it.
  // Below one, the likeliest moves are played more often than people play them.
  float temperature = 1;
  float haste = 0;  // The chance of moving without counting liberties or looking around.
  // A move's chance is multiplied by the strong network's, raised to this power.
  float intuition = 0;
  // So many drawn moves get a search of so many visits. Each point that it finds a move to gain
  // adds `score_weight` to the logarithm of that move's chance.
  float score_weight = 0;
  float candidates = 1;
  float visits = 1;
};

struct Anchor {
  Rank rank;
  RankParameters small_board;
  RankParameters large_board;
};

// Ranks in between are interpolated, as is 13x13. They are set so that each rank loses about as
// many points a move as people of that rank do.
constexpr std::array kAnchors{
    Anchor{Rank::kyu(30),
           {.skill = 0, .temperature = 1.42F, .haste = 0.9F},
           {.skill = 0, .temperature = 1.3F, .haste = 0.45F}},
    Anchor{Rank::kyu(25), {.skill = 0, .temperature = 1.42F}, {.skill = 0, .temperature = 1.3F}},
    Anchor{Rank::kyu(20), {.skill = 10, .temperature = 1.05F}, {.skill = 8, .temperature = 1.1F}},
    Anchor{Rank::kyu(15),
           {.skill = 15, .temperature = 0.91F, .score_weight = 0.035F, .candidates = 3},
           {.skill = 15, .intuition = 0.02F}},
    Anchor{Rank::kyu(10),
           {.skill = 20, .temperature = 0.85F, .score_weight = 0.12F, .candidates = 4},
           {.skill = 20, .temperature = 1.05F, .intuition = 0.13F}},
    Anchor{Rank::kyu(5),
           {.skill = 25, .temperature = 0.8F, .score_weight = 0.4F, .candidates = 4, .visits = 2},
           {.skill = 25, .temperature = 1.1F, .intuition = 0.33F}},
    Anchor{Rank::dan(1),
           {.skill = 30, .temperature = 0.75F, .score_weight = 1.2F, .candidates = 5, .visits = 6},
           {.skill = 30, .temperature = 1.1F, .intuition = 0.72F}},
    Anchor{Rank::dan(6),
           {.skill = 35,
            .temperature = 0.8F,
            .intuition = 1.2F,
            .score_weight = 6,
            .candidates = 5,
            .visits = 32},
           {.skill = 35,
            .temperature = 0.9F,
            .intuition = 1.2F,
            .score_weight = 0.6F,
            .candidates = 3}},
};

// Moves that people are less likely to play than this, against the likeliest, are never drawn: they
// would look random. As a logarithm.
constexpr float kLeastLikelihood = -7;

// Even beginners notice an atari on many stones. This multiplies the chance of the move that saves
// or takes them, for each stone past the second.
constexpr float kBonusForEachStone = 2;
constexpr int kMostStonesInBonus = 6;

RankParameters between(const RankParameters& a, const RankParameters& b, float share) {
  const auto mix = [&](float RankParameters::*part) {
    return a.*part + share * (b.*part - a.*part);
  };
  return {mix(&RankParameters::skill),        mix(&RankParameters::temperature),
          mix(&RankParameters::haste),        mix(&RankParameters::intuition),
          mix(&RankParameters::score_weight), mix(&RankParameters::candidates),
          mix(&RankParameters::visits)};
}

RankParameters parameters_of(Rank rank, int size) {
  const auto above = std::find_if(kAnchors.begin() + 1, kAnchors.end() - 1,
                                  [&](const Anchor& anchor) { return anchor.rank >= rank; });
  const Anchor& below = *(above - 1);
  const float share = static_cast<float>(rank.steps_above(below.rank)) /
                      static_cast<float>(above->rank.steps_above(below.rank));
  return between(between(below.small_board, above->small_board, share),
                 between(below.large_board, above->large_board, share),
                 static_cast<float>(std::clamp(size, 9, 19) - 9) / 10);
}

std::vector<Vertex> playable_moves(const Game& game, const SearchRequest& request) {
  const Position<kMaxBoardSize> position(game.board(), request.color, PlayoutPolicy::built_in());
  std::vector<Vertex> moves = to_vertices(sensible_moves(position));
  std::erase_if(moves, [&](Vertex move) {
    const Move play{request.color, move};
    return !request.allows(move) ||
           !(game.rules().is_assumed ? game.is_legal_everywhere(play) : may_play(game, play));
  });
  return moves;
}

float atari_bonus(const GameBoard& board, Move move, const PointSet& futile_escapes) {
  const Point point = GameGrid::point(move.vertex);
  int stones = 0;
  const auto count = [&](Point stone) { stones += board.chain_size(stone); };
  for_each_chain_beside(board, point, opponent(move.color), 1, count);
  if (!futile_escapes.test(point)) {
    for_each_chain_beside(board, point, move.color, 1, count);
  }
  float bonus = 1;
  for (int stone = 2; stone < std::min(stones, kMostStonesInBonus); ++stone) {
    bonus *= kBonusForEachStone;
  }
  return bonus;
}

struct WeightedMove {
  Vertex move;
  float weight;
};

// Removes one at random, by weight.
WeightedMove draw(std::vector<WeightedMove>& moves, Random& random) {
  float total = 0;
  for (const WeightedMove& drawn : moves) {
    total += drawn.weight;
  }
  auto chosen = moves.begin();
  for (float left = random.fraction() * total; chosen + 1 != moves.end() && left >= chosen->weight;
       ++chosen) {
    left -= chosen->weight;
  }
  const WeightedMove drawn = *chosen;
  moves.erase(chosen);
  return drawn;
}

// The position as it looks to someone who counts no liberties: every chain has plenty, and no move
// captures, rescues or runs short of them.
void overlook_liberties(NetworkInputs& inputs) {
  const auto planes = [](int first, int count) { return ((1U << count) - 1) << first; };
  for (std::uint32_t& point : inputs.planes) {
    for (const int stone : {Plane::kOwnStone, Plane::kEnemyStone}) {
      if ((point & planes(stone, 2)) != 0) {
        point = (point & ~planes(stone, 2)) | planes(stone + 3, 1);
      }
    }
    point &= ~planes(Plane::kOwnLibertiesAfter, Plane::kKo - Plane::kOwnLibertiesAfter);
  }
}

// A hasty player looks only around the last move, and sees no atari even there.
bool escapes_notice(const Game& game, Vertex move) {
  constexpr int kFieldOfView = 2;
  bool is_atari_liberty = false;
  for (const Color color : kColors) {
    for_each_chain_beside(game.board(), GameGrid::point(move), color, 1,
                          [&](Point) { is_atari_liberty = true; });
  }
  const Vertex last = game.moves().empty() ? kPassVertex : game.moves().back().vertex;
  return is_atari_liberty ||
         (!last.is_pass() &&
          std::max(std::abs(move.x - last.x), std::abs(move.y - last.y)) > kFieldOfView);
}

std::vector<WeightedMove> human_policy(const RankParameters& parameters, const Game& game,
                                       const Prediction& prediction, const SearchRequest& request,
                                       Random& random) {
  NetworkInputs inputs;
  describe_position(game.board(), request.color, recent_moves<kMaxBoardSize>(game, request.color),
                    inputs);
  const bool is_hasty = random.fraction() < parameters.haste;
  if (is_hasty) {
    overlook_liberties(inputs);
  }
  NetworkOutput human{};
  Evaluator().evaluate(NetworkMode::human(parameters.skill), inputs,
                       static_cast<int>(random.below(kSymmetries)), human);
  std::vector<WeightedMove> moves;
  float best = std::numeric_limits<float>::lowest();
  for (const Vertex move : playable_moves(game, request)) {
    moves.push_back({move, human.policy[move.index(game.size())]});
    best = std::max(best, moves.back().weight);
  }
  std::erase_if(moves, [&](WeightedMove move) { return move.weight < best + kLeastLikelihood; });
  const auto is_missed = [&](WeightedMove drawn) { return escapes_notice(game, drawn.move); };
  if (is_hasty && !std::ranges::all_of(moves, is_missed)) {
    std::erase_if(moves, is_missed);
  }
  constexpr float kLnTwo = 0.693147F;
  const PointSet futile = map_ladders(game.board(), request.color).escapes;
  for (WeightedMove& drawn : moves) {
    const float appeal =
        kLnTwo * rough_log2(std::max(prediction.policy.of(drawn.move, game.size()), 1e-6F));
    drawn.weight = exponential((drawn.weight - best) / parameters.temperature +
                               parameters.intuition * appeal) *
                   (is_hasty ? 1 : atari_bonus(game.board(), {request.color, drawn.move}, futile));
  }
  return moves;
}

float probe(Vertex move, Game game, const SearchRequest& request, Search& search, int visits) {
  game.play({request.color, move});
  SearchRequest reply;
  reply.color = opponent(request.color);
  reply.limits = request.limits;
  reply.limits.playouts = visits;
  if (reply.limits.time) {
    const double seconds = reply.limits.time->most_seconds / 4;
    reply.limits.time = {seconds, seconds};
  }
  return -static_cast<float>(search.run(game, reply).score_lead);
}

Vertex own_move(Rank rank, const Game& game, const Prediction& prediction,
                const SearchRequest& request, Search& search, Random& random) {
  const RankParameters parameters = parameters_of(rank, game.size());
  std::vector<WeightedMove> rest = human_policy(parameters, game, prediction, request, random);
  if (rest.empty()) {
    return kPassVertex;
  }
  if (std::lround(parameters.candidates) == 1) {
    return draw(rest, random).move;
  }
  std::vector<WeightedMove> moves;
  std::vector<float> leads;
  const auto has_time = [&, start = request.limits.clock()] {
    return !request.limits.time ||
           request.limits.clock() - start < request.limits.time->most_seconds / 2;
  };
  do {
    moves.push_back(draw(rest, random));
    leads.push_back(
        probe(moves.back().move, game, request, search, std::lround(parameters.visits)));
  } while (!rest.empty() && std::ssize(moves) < std::lround(parameters.candidates) && has_time());
  // The last move stands for all that were not drawn, or the likely ones would count twice.
  for (const WeightedMove& drawn : rest) {
    moves.back().weight += drawn.weight;
  }
  const float best_lead = *std::max_element(leads.begin(), leads.end());
  for (std::size_t i = 0; i < moves.size(); ++i) {
    moves[i].weight *= exponential(parameters.score_weight * (leads[i] - best_lead));
  }
  return draw(moves, random).move;
}

}  // namespace

std::vector<Vertex> imitate_rank(Rank rank, const Game& game, const Prediction& prediction,
                                 const SearchRequest& request, Search& search, Random& random) {
  const Vertex own = own_move(rank, game, prediction, request, search, random);
  if (own.is_pass()) {
    return {};
  }
  const std::vector<float>& chances = prediction.policy.points;
  const int point = static_cast<int>(std::ranges::max_element(chances) - chances.begin());
  const Vertex likeliest{point % game.size(), point / game.size()};
  // A move that some rules forbid is not played without a search.
  return request.allows(likeliest) && game.is_legal_everywhere({request.color, likeliest})
             ? std::vector{own, likeliest}
             : std::vector{own};
}

}  // namespace tobi
