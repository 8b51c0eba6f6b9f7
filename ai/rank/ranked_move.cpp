#include "ai/rank/ranked_move.h"

#include <algorithm>
#include <cmath>

#include "ai/network/exponential.h"
#include "ai/network/opinion.h"
#include "ai/playout/priors.h"
#include "ai/tactics/ladder_map.h"
#include "ai/tactics/liberties.h"

namespace tobi {
namespace {

struct Manner {
  float skill;
  float temperature;  // Below one, the likeliest moves are played more often than people play them.
  float care;         // How much a point gained multiplies a move's chance, as a logarithm.
  float ideas;        // The moves that get a glance.
  float playouts;     // For each glance.
};

struct Anchor {
  Rank rank;
  Manner small_board;
  Manner large_board;
};

// Ranks in between are interpolated, as is 13x13. docs/figures.md has the calibration.
constexpr std::array kAnchors{
    Anchor{Rank::kyu(25), {0, 1.42F, 0.0F, 1, 1}, {1, 1.3F, 0.0F, 1, 1}},
    Anchor{Rank::kyu(20), {10, 0.97F, 0.012F, 3, 1}, {10, 0.97F, 0.01F, 3, 1}},
    Anchor{Rank::kyu(15), {16, 0.83F, 0.085F, 4, 1}, {15, 0.88F, 0.06F, 4, 1}},
    Anchor{Rank::kyu(10), {25, 0.72F, 0.3F, 4, 1}, {22, 0.75F, 0.22F, 4, 1}},
    Anchor{Rank::kyu(5), {32, 0.7F, 1.0F, 6, 10}, {32, 0.75F, 0.6F, 5, 4}},
    Anchor{Rank::dan(1), {32, 0.7F, 2.5F, 6, 60}, {32, 0.7F, 2.0F, 6, 12}},
};

// Even beginners notice an atari on many stones. This multiplies the chance of the move that saves
// or takes them, for each stone past the second.
constexpr float kPullOfEachStone = 2;
constexpr int kMostStonesThatPull = 6;

Manner between(const Manner& a, const Manner& b, float share) {
  const auto mix = [&](float Manner::*part) { return a.*part + share * (b.*part - a.*part); };
  return {mix(&Manner::skill), mix(&Manner::temperature), mix(&Manner::care), mix(&Manner::ideas),
          mix(&Manner::playouts)};
}

Manner manner_of(Rank rank, int size) {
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
    return !request.allows(move) || !game.is_legal_everywhere({request.color, move});
  });
  return moves;
}

float pull_of_ataris(const GameBoard& board, Move move, const PointSet& futile_escapes) {
  const Point point = GameGrid::point(move.vertex);
  int stones = 0;
  const auto count = [&](Point stone) { stones += board.chain_size(stone); };
  for_each_chain_beside(board, point, opponent(move.color), 1, count);
  if (!futile_escapes.test(point)) {
    for_each_chain_beside(board, point, move.color, 1, count);
  }
  float pull = 1;
  for (int stone = 2; stone < std::min(stones, kMostStonesThatPull); ++stone) {
    pull *= kPullOfEachStone;
  }
  return pull;
}

struct Idea {
  Vertex move;
  float weight;
};

// Removes one at random, by weight.
Idea draw(std::vector<Idea>& ideas, Random& random) {
  float total = 0;
  for (const Idea& idea : ideas) {
    total += idea.weight;
  }
  auto chosen = ideas.begin();
  for (float left = random.fraction() * total; chosen + 1 != ideas.end() && left >= chosen->weight;
       ++chosen) {
    left -= chosen->weight;
  }
  const Idea idea = *chosen;
  ideas.erase(chosen);
  return idea;
}

std::vector<Idea> first_thoughts(const Manner& manner, const Game& game,
                                 const SearchRequest& request) {
  const std::vector<float> policy =
      network_opinion(Network::built_in(), game, request.color, std::lround(manner.skill), 2)
          .policy;
  const PointSet futile = map_ladders(game.board(), request.color).escapes;
  std::vector<Idea> ideas;
  float best = std::numeric_limits<float>::lowest();
  for (const Vertex move : playable_moves(game, request)) {
    ideas.push_back({move, policy[move.index(game.size())]});
    best = std::max(best, ideas.back().weight);
  }
  for (Idea& idea : ideas) {
    idea.weight = exponential((idea.weight - best) / manner.temperature) *
                  pull_of_ataris(game.board(), {request.color, idea.move}, futile);
  }
  return ideas;
}

float lead_after(Vertex move, Game game, const SearchRequest& request, Search& search,
                 int playouts) {
  game.play({request.color, move});
  SearchRequest reply;
  reply.color = opponent(request.color);
  reply.limits = request.limits;
  reply.limits.playouts = playouts;
  if (reply.limits.time) {
    const double seconds = reply.limits.time->most_seconds / 4;
    reply.limits.time = {seconds, seconds};
  }
  return -static_cast<float>(search.run(game, reply).score_lead);
}

}  // namespace

Vertex imitate_rank(Rank rank, const Game& game, const SearchRequest& request, Search& search,
                    Random& random) {
  const Manner manner = manner_of(rank, game.size());
  std::vector<Idea> rest = first_thoughts(manner, game, request);
  if (rest.empty()) {
    return kPassVertex;
  }
  if (std::lround(manner.ideas) == 1) {
    return draw(rest, random).move;
  }
  std::vector<Idea> ideas;
  std::vector<float> leads;
  const auto has_time = [&, start = request.limits.clock()] {
    return !request.limits.time ||
           request.limits.clock() - start < request.limits.time->most_seconds / 2;
  };
  do {
    ideas.push_back(draw(rest, random));
    leads.push_back(
        lead_after(ideas.back().move, game, request, search, std::lround(manner.playouts)));
  } while (!rest.empty() && std::ssize(ideas) < std::lround(manner.ideas) && has_time());
  // The last idea stands for all that were not drawn, or the likely ones would count twice.
  for (const Idea& idea : rest) {
    ideas.back().weight += idea.weight;
  }
  const float best_lead = *std::max_element(leads.begin(), leads.end());
  for (std::size_t i = 0; i < ideas.size(); ++i) {
    ideas[i].weight *= exponential(manner.care * (leads[i] - best_lead));
  }
  return draw(ideas, random).move;
}

}  // namespace tobi
