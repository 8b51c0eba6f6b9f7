#include "engine/player/mover.h"

#include <algorithm>

#include "ai/passing.h"
#include "ai/prediction.h"

namespace tobi {
namespace {

class FullStrengthMover : public Mover {
 public:
  explicit FullStrengthMover(Search& search) : search_(search) {}

  MoveChoice choose_move(const Game& game, const SearchRequest& request,
                         const EndingOptions& options) override {
    return tobi::choose_move(search_, game, request, options);
  }

  bool gains_from_time() const override { return true; }

 private:
  Search& search_;
};

// Whether the turn is worth no more than a neutral point or the last gap in a border.
bool has_little_at_stake(const Game& game, Color color, const Prediction& glance) {
  constexpr double kPoints = 3;
  return is_nearly_over(glance.ownership) &&
         glance.score_lead + predict(game, opponent(color)).score_lead < kPoints;
}

// A pass if that stone is not to be played without a search.
Vertex likeliest_stone(const Game& game, const SearchRequest& request, const Prediction& glance) {
  const std::vector<float>& chances = glance.policy.points;
  const int point = static_cast<int>(std::ranges::max_element(chances) - chances.begin());
  const Vertex move{point % game.size(), point / game.size()};
  return request.allows(move) && game.is_legal_everywhere({request.color, move}) ? move
                                                                                 : kPassVertex;
}

// Nothing if the game may be over, which only a count and a search can tell.
std::optional<Vertex> move_if_game_goes_on(const Game& game, const SearchRequest& request,
                                           const Prediction& glance, Vertex own_move) {
  constexpr float kLeastLikelyPass = 0.1F;
  if (game.consecutive_passes() > 0 || glance.policy.pass >= kLeastLikelyPass ||
      own_move.is_pass()) {
    return std::nullopt;
  }
  // People do waste moves, but not for ever once the game is over.
  if (!is_idle(own_move, glance.ownership, game.size()) ||
      !has_little_at_stake(game, request.color, glance)) {
    return own_move;
  }
  const Vertex move = likeliest_stone(game, request, glance);
  return is_idle(move, glance.ownership, game.size()) ? std::nullopt : std::optional(move);
}

MoveChoice unsearched(Vertex move, const Prediction& glance) {
  MoveChoice choice;
  choice.move = move;
  choice.search.candidates.emplace_back().move = move;
  choice.search.candidates.front().variation = {move};
  choice.search.win_rate = glance.win_rate;
  choice.search.score_lead = glance.score_lead;
  choice.search.ownership = glance.ownership;
  return choice;
}

// It never resigns, since its opponents learn from playing to the end.
class RankedMover : public Mover {
 public:
  RankedMover(Rank rank, std::uint64_t seed)
      : rank_(rank),
        random_(seed),
        search_({.threads = 1, .memory_mb = kMegabytes, .seed = random_.next()}) {}

  MoveChoice choose_move(const Game& game, const SearchRequest& asked,
                         const EndingOptions& options) override {
    SearchRequest request = asked;
    const double start = request.limits.clock();
    request.on_progress = nullptr;
    const Prediction glance = predict(game, request.color, random_symmetry());
    const Vertex own_move = imitate_rank(rank_, game, glance, request, search_, random_);
    if (const std::optional<Vertex> move = move_if_game_goes_on(game, request, glance, own_move)) {
      return unsearched(*move, glance);
    }
    request.limits.playouts = kVisitsNearTheEnd;
    MoveChoice choice = tobi::choose_move(
        search_, game, with_time_left(request, start),
        {.may_resign = false, .capture_dead_stones = options.capture_dead_stones});
    // What is left to do at the end, such as closing a border, must not wait on idle moves.
    if (!choice.move.is_pass() && !is_idle(own_move, choice.search.ownership, game.size())) {
      choice.move = own_move;
    }
    return choice;
  }

  bool gains_from_time() const override { return false; }

 private:
  static constexpr int kMegabytes = 8;
  static constexpr int kVisitsNearTheEnd = 48;

  int random_symmetry() { return static_cast<int>(random_.below(Prediction::kSymmetries)); }

  Rank rank_;
  Random random_;
  Search search_;
};

}  // namespace

std::unique_ptr<Mover> Mover::at_rank(Rank rank, Search& search) {
  if (rank == Rank::max()) {
    return std::make_unique<FullStrengthMover>(search);
  }
  return std::make_unique<RankedMover>(rank, search.settings().seed);
}

}  // namespace tobi
