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

struct RankParameters {
  float skill;        // As NetworkMode::human takes it.
  float temperature;  // Below one, the likeliest moves are played more often than people play them.
  float haste;        // The chance of moving without counting liberties or looking around.
  float intuition;    // The power of the strong network's policy that multiplies a move's chance.
  float score_weight;  // How much a point gained multiplies a move's chance, as a logarithm.
  float candidates;    // The moves that are probed.
  float visits;        // For each probe.
};

struct Anchor {
  Rank rank;
  RankParameters small_board;
  RankParameters large_board;
};

// Ranks in between are interpolated, as is 13x13. docs/figures.md has the calibration.
constexpr std::array kAnchors{
    Anchor{Rank::kyu(30), {0, 1.42F, 0.9F, 0, 0, 1, 1}, {0, 1.3F, 0.45F, 0, 0, 1, 1}},
    Anchor{Rank::kyu(25), {0, 1.42F, 0, 0, 0, 1, 1}, {0, 1.3F, 0, 0, 0, 1, 1}},
    Anchor{Rank::kyu(20), {10, 1.05F, 0, 0, 0, 1, 1}, {8, 1.1F, 0, 0, 0, 1, 1}},
    Anchor{Rank::kyu(15), {15, 0.91F, 0, 0, 0.035F, 3, 1}, {15, 1.0F, 0, 0.02F, 0, 1, 1}},
    Anchor{Rank::kyu(10), {20, 0.85F, 0, 0, 0.12F, 4, 1}, {20, 1.05F, 0, 0.13F, 0, 1, 1}},
    Anchor{Rank::kyu(5), {25, 0.8F, 0, 0, 0.4F, 4, 2}, {25, 1.1F, 0, 0.33F, 0, 1, 1}},
    Anchor{Rank::dan(1), {30, 0.75F, 0, 0, 1.2F, 5, 6}, {30, 1.1F, 0, 0.72F, 0, 1, 1}},
    Anchor{Rank::dan(6), {35, 0.8F, 0, 1.2F, 6, 5, 32}, {35, 0.9F, 0, 1.2F, 0.6F, 3, 1}},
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
                                       const Prediction& glance, const SearchRequest& request,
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
        kLnTwo * rough_log2(std::max(glance.policy.of(drawn.move, game.size()), 1e-6F));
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

}  // namespace

Vertex imitate_rank(Rank rank, const Game& game, const Prediction& glance,
                    const SearchRequest& request, Search& search, Random& random) {
  const RankParameters parameters = parameters_of(rank, game.size());
  std::vector<WeightedMove> rest = human_policy(parameters, game, glance, request, random);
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

}  // namespace tobi
