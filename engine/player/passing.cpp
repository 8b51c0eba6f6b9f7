#include "engine/player/passing.h"

#include <algorithm>
#include <cmath>

#include "ai/final_count.h"
#include "engine/player/resigning.h"

namespace tobi {
namespace {

// Scores are compared only between searches of at least this size, whatever `--playouts` says.
constexpr std::int64_t kLeastPlayouts = 500;
// Counting cannot be interrupted, so it is left out unless this much time remains for each point.
constexpr double kCountingSecondsPerPoint = 0.0005;

// How a line of play ends, for us.
struct Prospect {
  double median_lead = 0;
  double mean_lead = 0;
  double win_rate = 0;

  static Prospect of(const SearchResult& ours) {
    return {ours.median_lead, ours.score_lead, ours.win_rate};
  }
  Prospect less(double points) const {
    return {median_lead - points, mean_lead - points, win_rate};
  }
  Prospect reversed() const { return {-median_lead, -mean_lead, 1 - win_rate}; }

  // The median sees single points through the playouts' noise, but is blind to a fight that goes
  // one way less than half the time. The mean and the win rate see that.
  bool clearly_beats(const Prospect& other, int board_size) const {
    const double mean_margin = 1.25 + board_size / 8.0;
    // In a half-point game, one point swings the win rate too.
    const bool is_level = std::abs(median_lead - other.median_lead) < 0.5;
    return median_lead > other.median_lead + 1.5 || mean_lead > other.mean_lead + mean_margin ||
           (is_level && win_rate > other.win_rate + 0.15);
  }
};

// A move is played if it ends better than passing does, whether we are winning or losing.
class PassDecision {
 public:
  PassDecision(Search& search, const Game& game, const SearchRequest& request, double start)
      : search_(search), game_(game), request_(request), color_(request.color), start_(start) {}

  Vertex decide(bool must_capture) {
    return decide(run(game_, color_, request_.filters), must_capture);
  }

  Vertex decide(const SearchResult& first, bool must_capture) {
    const bool is_too_small = first.visits < kLeastPlayouts && !request_.limits.time;
    SearchResult result = is_too_small ? run(game_, color_, request_.filters) : first;
    const auto best = [&] { return result.candidates.front().move; };
    if (is_early_in_handicap_game(game_, color_)) {
      return best().is_pass() ? best_among(game_.board().empty()).candidates.front().move : best();
    }
    after_pass_ = prospect_after(kPassVertex);
    if (best().is_pass() && (beats_passing(result) || gains_a_point(result))) {
      // The opponent has something that the first search overlooked.
      result = best_among(game_.board().empty());
    }
    if (beats_passing(result) && is_contested(best(), first.ownership)) {
      return best();
    }
    if (has_time_to_count()) {
      return decide_by_count(result, must_capture);
    }
    return beats_passing(result) || (gains_a_point(result) && !best().is_pass())
               ? best()
               : tidy_up(points_left_by_ownership(first.ownership, must_capture));
  }

 private:
  Vertex decide_by_count(const SearchResult& result, bool must_capture) {
    const Vertex best = result.candidates.front().move;
    const FinalCount count = count_with_dead_stones();
    const PointSet left = points_left_to_play(count, must_capture);
    if (!best.is_pass() && (left.test(GameGrid::point(best)) || is_worth_playing(result, count))) {
      return best;
    }
    if (const Vertex move = tidy_up(left); !move.is_pass()) {
      return move;
    }
    if (must_capture && enemy_dead_stones(count).any()) {
      return tidy_up(game_.board().empty());
    }
    // A count that loses a game which play would clearly win has missed something.
    const double counted = sign(color_) * count.black_lead();
    return counted < 0 && result.median_lead > counted + 2.5 && result.win_rate > 0.8 ? best
                                                                                      : kPassVertex;
  }

  bool is_worth_playing(const SearchResult& result, const FinalCount& count) {
    const Vertex best = result.candidates.front().move;
    if (!beats_passing(result) && !gains_a_point(result)) {
      return false;
    }
    if (!is_inside_territory(count, best) || (!count.is_finished() && beats_passing(result))) {
      return true;
    }
    // Each search flatters its own side, which makes idle moves inside a territory look useful. So
    // the opponent gets to search this one as it did the pass. Keeping the turn for an open neutral
    // point is no merit of the move.
    const double turn = count.open_neutral.any() ? 1 : 0;
    const double noise = result.score_deviation / 8;
    return prospect_after(best).less(turn + noise).clearly_beats(after_pass_, game_.size());
  }

  bool is_contested(Vertex move, const std::vector<float>& ownership) const {
    return !move.is_pass() && std::abs(ownership[move.index(game_.size())]) < 0.4F;
  }

  double seconds_left() const {
    return request_.limits.time->most_seconds - (request_.limits.clock() - start_);
  }

  bool has_time_to_count() const {
    const bool is_stopped = request_.limits.stop != nullptr && *request_.limits.stop;
    const int area = game_.size() * game_.size();
    return !is_stopped &&
           (!request_.limits.time || seconds_left() > kCountingSecondsPerPoint * area);
  }

  SearchResult run(const Game& game, Color color, std::vector<MoveFilter> filters) {
    SearchRequest request;
    request.color = color;
    request.filters = std::move(filters);
    request.limits = request_.limits;
    if (request.limits.time) {
      const double seconds = std::min(seconds_left(), request.limits.time->usual_seconds) / 3;
      request.limits.time = {seconds, seconds};
    }
    if (request.limits.playouts || !request.limits.time) {
      request.limits.playouts = std::max(request.limits.playouts.value_or(0) / 3, kLeastPlayouts);
    }
    return search_.run(game, request);
  }

  Prospect prospect_after(Vertex move) {
    Game next = game_;
    next.play({color_, move});
    return Prospect::of(run(next, opponent(color_), {})).reversed();
  }

  bool beats_passing(const SearchResult& result) const {
    return Prospect::of(result).clearly_beats(after_pass_, game_.size());
  }

  bool gains_a_point(const SearchResult& result) const {
    return result.median_lead > after_pass_.median_lead + 0.5;
  }

  // The best of these points; a pass if none can be played.
  SearchResult best_among(const PointSet& points) {
    std::vector<MoveFilter> filters = request_.filters;
    std::vector<Vertex> others = to_vertices(game_.board().empty() - points);
    others.push_back(kPassVertex);
    filters.push_back({MoveFilter::Kind::kAvoid, color_, std::move(others)});
    return run(game_, color_, std::move(filters));
  }

  // A move on one of these points that gains nothing, unless it would do harm.
  Vertex tidy_up(const PointSet& points) {
    if (points.none()) {
      return kPassVertex;
    }
    const SearchResult result = best_among(points);
    // A point is allowed for noise. Under territory counting, a defence costs another.
    const double allowed_loss = game_.rules().counting == Counting::kTerritory ? 2.5 : 1.5;
    const bool does_harm = result.median_lead < after_pass_.median_lead - allowed_loss;
    return does_harm ? kPassVertex : result.candidates.front().move;
  }

  FinalCount count_with_dead_stones() const {
    Game game = game_;
    Rules rules = game.rules();
    rules.every_stone_alive = false;
    game.set_rules(rules);
    return final_count(game);
  }

  static bool is_inside_territory(const FinalCount& count, Vertex vertex) {
    return (count.territory[0] | count.territory[1]).test(GameGrid::point(vertex));
  }

  PointSet enemy_dead_stones(const FinalCount& count) const {
    return count.territory[index(color_)] & game_.board().stones(opponent(color_));
  }

  // Where a person would still play before counting, although the score stays the same.
  PointSet points_left_to_play(const FinalCount& count, bool must_capture) const {
    const PointSet& own_defences = count.defences[index(color_)];
    PointSet points =
        count.unsettled | count.unsettled.adjacent() | count.last_points | own_defences;
    // Under territory counting, neutral points matter only if filling them forces a defence. They
    // are filled out of custom, but not in answer to a pass.
    if (game_.rules().counting == Counting::kArea || game_.consecutive_passes() == 0 ||
        count.defences[index(opponent(color_))].any()) {
      points |= count.open_neutral;
    }
    if (must_capture) {
      points |= enemy_dead_stones(count).adjacent();
    }
    return points & game_.board().empty();
  }

  // A rough stand-in for the count: the open points beside enemy stones that both sides reach.
  PointSet points_left_by_ownership(const std::vector<float>& ownership, bool must_capture) const {
    const GameBoard& board = game_.board();
    PointSet ours;
    board.on_board().for_each([&](Point point) {
      if (ownership[GameGrid::vertex(point).index(game_.size())] > 0) {
        ours.set(point);
      }
    });
    const PointSet friends = board.stones(color_) & ours;
    const PointSet enemies = board.stones(opponent(color_)) - ours;
    const PointSet open = board.on_board() - friends - enemies;
    PointSet points = friends.flood(open) & enemies.adjacent();
    if (must_capture) {
      points |= (board.stones(opponent(color_)) & ours).adjacent();
    }
    return points & board.empty();
  }

  Search& search_;
  const Game& game_;
  const SearchRequest& request_;
  Color color_;
  double start_;
  Prospect after_pass_;
};

}  // namespace

Vertex move_or_pass(Search& search, const Game& game, const SearchRequest& request, double start,
                    const SearchResult& result, bool must_capture) {
  const SearchSettings& settings = search.settings();
  if (!settings.uses_network) {
    return PassDecision(search, game, request, start).decide(result, must_capture);
  }
  // The network blurs single points, and knows little of the threats in a finished position.
  Search by_playouts({.threads = settings.threads,
                      .memory_mb = std::clamp(settings.memory_mb / 8, 1, 32),
                      .seed = settings.seed ^ game.board().hash(),
                      .uses_network = false});
  const Vertex move = PassDecision(by_playouts, game, request, start).decide(must_capture);
  const Vertex best = result.candidates.front().move;
  return move.is_pass() || is_idle(best, result.ownership, game.size()) ? move : best;
}

bool is_idle(Vertex move, const std::vector<float>& ownership, int size) {
  constexpr float kSettledOwnership = 0.8F;
  return move.is_pass() || std::abs(ownership[move.index(size)]) > kSettledOwnership;
}

}  // namespace tobi
