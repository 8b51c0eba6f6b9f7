#include "ai/passing.h"

#include <algorithm>
#include <cmath>

#include "ai/count/weaknesses.h"
#include "ai/final_count.h"
#include "ai/life/groups.h"
#include "ai/network/evaluator.h"
#include "ai/playout/ownership.h"

namespace tobi {
namespace {

struct PassingParameters {
  // The game may be over when having the turn is worth fewer points than this.
  float least_real_turn = 2;
  // Without the network, so many playouts tell who owns what.
  int ownership_playouts = 16;
  // On ownership's scale from -1 to 1: a point beyond doubt, and a chain that is taken for dead.
  float settled_ownership = 0.8F;
  float dead_ownership = -0.5F;

  // While something is left to tidy, the search's move is played instead if it gains any of these.
  double some_points = 0.5;
  double some_mean_points = 1;
  double some_win_rate = 0.1;
  // In a finished position it must gain clearly. The margin grows with the board, as the network's
  // error does. The mean score is noisier than the likeliest, and needs a wider margin.
  double clear_points = 0.25;
  double lines_for_each_clear_point = 30;
  double extra_mean_points = 1.5;
  double clear_win_rate = 0.2;
  // A larger deviation of the score comes from a fight, and is no noise.
  double most_noise = 4;

  // A tidying move may seem to lose so many points against a pass. One is allowed for error, and
  // under territory counting a defence costs another.
  double tidying_loss_by_area = 1.5;
  double tidying_loss_by_territory = 2.5;
  double free_move_loss = 0.25;
  // Fewer visits than this do not show that a self-atari is safe.
  int visits_to_trust_self_atari = 8;

  // A count that loses the game is not believed if the search is this sure to win, by so much more.
  double win_rate_to_doubt_count = 0.8;
  double points_to_doubt_count = 2.5;
};
constexpr PassingParameters kPassing;

std::vector<float> playout_ownership(const Game& game, Color color) {
  std::vector<float> ownership(static_cast<std::size_t>(game.size()) * game.size());
  for (const PlayoutEnd& end :
       play_out(game.board(), color, kPassing.ownership_playouts, game.board().hash())) {
    for (const Color owner : kColors) {
      end.area[index(owner)].for_each([&](Point point) {
        ownership[GameGrid::vertex(point).index(game.size())] +=
            (owner == color ? 1.0F : -1.0F) / kPassing.ownership_playouts;
      });
    }
  }
  return ownership;
}

Game with_dead_stones_lifted(Game game) {
  Rules rules = game.rules();
  rules.every_stone_alive = false;
  game.set_rules(rules);
  return game;
}

Ending ending_of(const Game& game, Color color, bool must_capture, const Count& count,
                 const PointSet& points_left) {
  const PointSet to_capture =
      must_capture ? count.territory[index(color)] & game.board().stones(opponent(color))
                   : PointSet{};
  Ending ending;
  ending.points_left = (points_left | to_capture.adjacent()) & game.board().empty();
  ending.territory = count.territory[0] | count.territory[1];
  ending.has_stones_to_capture = to_capture.any();
  ending.lead = sign(color) * count.black_lead();
  return ending;
}

bool is_self_atari(const GameBoard& board, Move move) {
  GameBoard after = board;
  after.play(GameGrid::point(move.vertex), move.color);
  return after.liberty_count(GameGrid::point(move.vertex)) == 1;
}

// Whether each side takes a ko in turn, which leaves both where they were.
bool trades_kos(GameBoard board, Color color, const std::vector<Vertex>& variation) {
  for (std::size_t ply = 0; ply < 2; ++ply, color = opponent(color)) {
    if (ply >= variation.size() || variation[ply].is_pass()) {
      return false;
    }
    board.play(GameGrid::point(variation[ply]), color);
    if (board.ko_point(opponent(color)) == kNoPoint) {
      return false;
    }
  }
  return true;
}

// Whether one of these stones, or one beside them, could be taken as a ko.
bool touches_ko(const GameBoard& board, const PointSet& stones) {
  return std::ranges::any_of(
      to_vertices(within_steps(stones, 1, board.on_board()) - board.empty()),
      [&](Vertex stone) { return stands_in_ko(board, GameGrid::point(stone)); });
}

PointSet kos_in_seki(const GameBoard& board, const Count& count) {
  PointSet kos;
  for (const Vertex vertex : count.with_status(PointStatus::kSeki)) {
    if (const Point stone = GameGrid::point(vertex); stands_in_ko(board, stone)) {
      kos |= board.liberties(stone);
    }
  }
  return kos;
}

// Compares the moves of one search, with an allowance for its noise.
class PassDecision {
 public:
  PassDecision(const Game& game, const SearchRequest& request, const SearchResult& result,
               const Ending& ending)
      : game_(game), request_(request), result_(result), ending_(ending) {
    const auto pass = std::ranges::find(result.candidates, kPassVertex, &Candidate::move);
    if (pass != result.candidates.end()) {
      pass_ = *pass;
    }
  }

  Vertex decide() const {
    const Candidate& best = result_.candidates.front();
    const Candidate tidy = tidying_move();
    if (best.move.is_pass() || best.move == tidy.move ||
        ending_.seki_kos.test(GameGrid::point(best.move))) {
      return tidy.move;
    }
    const Gain needed = gain_needed(best, !tidy.move.is_pass());
    // A count that loses a game which play would clearly win has missed something.
    const bool count_is_wrong = tidy.move.is_pass() && ending_.lead < 0 &&
                                best.win_rate > kPassing.win_rate_to_doubt_count &&
                                best.likeliest_lead > ending_.lead + kPassing.points_to_doubt_count;
    return count_is_wrong || gains(best, tidy, needed) ? best.move : tidy.move;
  }

 private:
  enum class Gain : std::uint8_t { kNone, kSome, kClear };

  // What the search's best move must show to be played.
  Gain gain_needed(const Candidate& best, bool can_tidy) const {
    if (trades_kos(game_.board(), request_.color, best.variation)) {
      return Gain::kClear;
    }
    if (!ending_.is_finished && !is_idle(best.move, result_.ownership, game_.size())) {
      return Gain::kNone;
    }
    if (ending_.owes_defence && !can_tidy) {
      return Gain::kNone;  // The search has found another way to make it.
    }
    // The count says that there is nothing to gain there, and a search flatters idle moves.
    const bool is_in_territory = ending_.territory.test(GameGrid::point(best.move));
    return is_in_territory && (ending_.is_finished || !can_tidy) ? Gain::kClear : Gain::kSome;
  }

  // Of the difference between two moves' leads.
  double noise(const Candidate& a, const Candidate& b) const {
    const auto visits = static_cast<double>(std::min(a.visits, b.visits));
    return (1 + std::min(result_.score_deviation, kPassing.most_noise)) / std::sqrt(visits + 0.01);
  }

  bool gains(const Candidate& move, const Candidate& other, Gain needed) const {
    if (needed == Gain::kNone || other.visits == 0) {
      return needed == Gain::kNone;
    }
    const double gain = move.likeliest_lead - other.likeliest_lead;
    const double mean_gain = move.score_lead - other.score_lead;
    const double win_gain = move.win_rate - other.win_rate;
    if (needed == Gain::kSome) {
      return gain > kPassing.some_points || mean_gain > kPassing.some_mean_points ||
             win_gain > kPassing.some_win_rate;
    }
    // Keeping the turn for a neutral point is no merit of the move.
    const double turn = ending_.has_neutral_points && other.move.is_pass() ? 1 : 0;
    const double margin = kPassing.clear_points +
                          game_.size() / kPassing.lines_for_each_clear_point + turn +
                          noise(move, other) / 2;
    return gain > margin || mean_gain > margin + kPassing.extra_mean_points ||
           (mean_gain > turn && win_gain > kPassing.clear_win_rate);
  }

  bool is_harmless(const Candidate& move) const {
    const double allowed_loss = game_.rules().counting == Counting::kTerritory
                                    ? kPassing.tidying_loss_by_territory
                                    : kPassing.tidying_loss_by_area;
    // A self-atari tidies nothing, unless it helps to capture.
    if (!(ending_.has_stones_to_capture && move.visits >= kPassing.visits_to_trust_self_atari) &&
        is_self_atari(game_.board(), {request_.color, move.move})) {
      return false;
    }
    // A stone inside a territory, beside a group that only the count doubts, must cost nothing.
    if (ending_.territory.test(GameGrid::point(move.move)) && !ending_.owes_defence &&
        !ending_.has_stones_to_capture && !ending_.has_open_ko) {
      return move.likeliest_lead > pass_.likeliest_lead - kPassing.free_move_loss;
    }
    return move.likeliest_lead >= pass_.likeliest_lead - allowed_loss - noise(move, pass_);
  }

  // The best of the points left that does no harm, or else the pass.
  Candidate tidying_move() const {
    PointSet untried = ending_.points_left;
    for (const Candidate& move : result_.candidates) {
      if (!move.move.is_pass() && untried.erase(GameGrid::point(move.move)) > 0 &&
          is_harmless(move)) {
        return move;
      }
    }
    for (const Vertex vertex : to_vertices(untried)) {
      const Move move{request_.color, vertex};
      if (request_.allows(vertex) && game_.is_legal_everywhere(move) &&
          !is_self_atari(game_.board(), move)) {
        Candidate candidate;
        candidate.move = vertex;
        return candidate;
      }
    }
    const bool needs_ko_threat =
        ending_.has_open_ko && game_.board().ko_point(request_.color) != kNoPoint;
    for (const Candidate& move : result_.candidates) {
      if ((ending_.has_stones_to_capture || needs_ko_threat) && !move.move.is_pass() &&
          is_harmless(move)) {
        return move;  // It may prepare the capture.
      }
    }
    return pass_;
  }

  const Game& game_;
  const SearchRequest& request_;
  const SearchResult& result_;
  const Ending& ending_;
  Candidate pass_;
};

}  // namespace

Ending Ending::counted(const Game& game, Color color, bool must_capture, const Deadline& deadline) {
  Budget budget(Budget::kAnyEffort, deadline);
  const Game counted = with_dead_stones_lifted(game);
  const FinalCount count = final_count(counted, deadline);
  PointSet defences = count.defences[index(color)];
  if (count.is_finished()) {
    defences |= find_needed_defences(counted, count, color, budget);
  }
  PointSet points = count.unsettled | count.unsettled.adjacent() | count.last_points | defences;
  // Under territory counting, neutral points matter only if filling them forces a defence. They
  // are filled out of custom, but not in answer to a pass.
  if (game.rules().counting == Counting::kArea || game.consecutive_passes() == 0 ||
      count.defences[index(opponent(color))].any()) {
    points |= count.open_neutral;
  }
  const PointSet seki_kos = count.is_finished() ? kos_in_seki(game.board(), count) : PointSet{};
  Ending ending = ending_of(game, color, must_capture, count, points - seki_kos);
  ending.seki_kos = seki_kos;
  ending.is_finished = count.is_finished();
  ending.owes_defence = defences.any();
  ending.has_open_ko = touches_ko(game.board(), count.unsettled - game.board().empty());
  ending.has_neutral_points = count.open_neutral.any();
  return ending;
}

Ending Ending::estimated(const Game& game, Color color, bool must_capture,
                         const std::vector<float>& ownership) {
  const GameBoard& board = game.board();
  Agreement agreement;
  for (const Color owner : kColors) {
    board.stones(owner).for_each_region([&](const PointSet& chain) {
      float held = 0;
      chain.for_each(
          [&](Point stone) { held += ownership[GameGrid::vertex(stone).index(game.size())]; });
      if ((owner == color ? held : -held) <
          kPassing.dead_ownership * static_cast<float>(chain.count())) {
        agreement.dead |= chain;
      }
    });
  }
  const Count count = count_game(with_dead_stones_lifted(game), agreement);
  // A border is open for as long as a point that is nobody's touches a living enemy stone.
  const PointSet enemies = board.stones(opponent(color)) - agreement.dead;
  const PointSet open = board.empty() - count.territory[0] - count.territory[1];
  Ending ending = ending_of(game, color, must_capture, count, open & enemies.adjacent());
  ending.is_finished = open.none();
  return ending;
}

std::optional<std::vector<float>> ownership_if_ending(const Game& game, Color color,
                                                      bool uses_network) {
  const bool was_asked = game.consecutive_passes() > 0;
  if (!uses_network) {
    std::vector<float> ownership = playout_ownership(game, color);
    return was_asked || is_nearly_over(ownership) ? std::optional(ownership) : std::nullopt;
  }
  const NetworkMode mode = NetworkMode::strong(game.rules().counting);
  Evaluator evaluator;
  const NetworkOutput output = evaluator.evaluate(mode, game, color);
  const std::vector<float> ownership(output.ownership.begin(),
                                     output.ownership.begin() + game.size() * game.size());
  const auto turn_value = [&] {
    return output.outlook.margin + evaluator.evaluate(mode, game, opponent(color)).outlook.margin;
  };
  return was_asked || turn_value() < kPassing.least_real_turn ? std::optional(ownership)
                                                              : std::nullopt;
}

Vertex move_or_pass(const Game& game, const SearchRequest& request, const SearchResult& result,
                    const Ending& ending) {
  return PassDecision(game, request, result, ending).decide();
}

bool is_idle(Vertex move, const std::vector<float>& ownership, int size) {
  return move.is_pass() || std::abs(ownership[move.index(size)]) > kPassing.settled_ownership;
}

}  // namespace tobi
