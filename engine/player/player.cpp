#include "engine/player/player.h"

#include <algorithm>
#include <exception>

#include "engine/player/move_limits.h"

namespace tobi {
namespace {

// Some minutes' worth, so that an abandoned game does not keep the machine busy.
constexpr std::int64_t kMostPonderedPlayouts = 5'000'000;
constexpr std::int64_t kMostPonderedGuidedPlayouts = 500'000;

// Of a rank's move. It has the rest of its time for the move itself.
constexpr double kLongestRankAnalysisSeconds = 1;

// To open an even game on the centre point is thought rude.
void add_courtesy(const Game& game, SearchRequest& request) {
  const bool names_moves =
      std::ranges::count(request.filters, MoveFilter::Kind::kAllow, &MoveFilter::kind) > 0;
  if (game.size() == 19 && game.is_board_empty() && !names_moves) {
    request.filters.push_back({MoveFilter::Kind::kAvoid, request.color, {{9, 9}}});
  }
}

}  // namespace

Player::Player(const Settings& settings, Clock now)
    : settings_(settings),
      now_(std::move(now)),
      search_(within_cores(settings.search)),
      mover_(Mover::at_rank(settings.rank, search_)) {}

void Player::configure(const Settings& settings) {
  if (settings.search != settings_.search) {
    search_ = Search(within_cores(settings.search));
  }
  if (settings.search != settings_.search || settings.rank != settings_.rank) {
    mover_ = Mover::at_rank(settings.rank, search_);
  }
  settings_ = settings;
}

void Player::clear_cache() {
  search_ = Search(within_cores(settings_.search));
  mover_ = Mover::at_rank(settings_.rank, search_);
  stop_pondering();
}

void Player::start_game() {
  for (GameClock& clock : clocks_) {
    clock.restart();
  }
  stop_pondering();
}

MoveChoice Player::move(const Game& game, SearchRequest request, bool captures_dead_stones) {
  return move_on_clock(game, std::move(request), captures_dead_stones, /*needs_analysis=*/false);
}

MoveChoice Player::analyzed_move(const Game& game, SearchRequest request) {
  return move_on_clock(game, std::move(request), /*captures_dead_stones=*/false,
                       /*needs_analysis=*/!mover_->gains_from_time());
}

MoveChoice Player::move_on_clock(const Game& game, SearchRequest request, bool captures_dead_stones,
                                 bool needs_analysis) {
  const double start = now_();
  GameClock& own_clock = clock(request.color);
  const auto by_clock = own_clock.budget(GameProgress::of(game), settings_.lag_seconds);
  limit(request, by_clock);
  std::optional<SearchResult> analysis;
  if (needs_analysis) {
    analysis = analysis_for_rank(game, request);
    request = with_time_left(request, start);
    request.wants_ownership_by_move = false;
  }
  if (!mover_->gains_from_time() && !by_clock && !settings_.seconds) {
    request.limits.time.reset();  // The default limit would make a rank weaker on a slow machine.
  }
  add_courtesy(game, request);
  MoveChoice choice = mover_->choose_move(
      game, request,
      {.may_resign = !settings_.never_resigns, .capture_dead_stones = captures_dead_stones});
  if (analysis) {
    choice.search = std::move(*analysis);
  }
  own_clock.charge(now_() - start + settings_.lag_seconds);
  awaited_ = Turn{game.moves().size() + 1, {request.color, choice.move}};
  return choice;
}

SearchResult Player::analysis_for_rank(const Game& game, SearchRequest request) {
  if (std::optional<TimeBudget>& time = request.limits.time) {
    const double seconds = std::min(time->usual_seconds / 2, kLongestRankAnalysisSeconds);
    time = {seconds, seconds};
  }
  return search_.run(game, request);
}

Vertex Player::repeatable_move(const Game& game, SearchRequest request) {
  // Frees the tree, so that there are never two.
  search_ = Search(within_cores(settings_.search));
  Search fresh({.threads = 1,
                .memory_mb = settings_.search.memory_mb,
                .seed = 0,
                .uses_network = settings_.search.uses_network});

  // Given a time budget, the search would stop early at a moment that depends on the machine. So
  // it counts playouts, and the time limit is enforced whenever it looks at the clock.
  std::atomic<bool> stop = false;
  const std::atomic<bool>* interrupt = request.limits.stop;
  const std::optional<TimeBudget> time = time_for_move(settings_);
  const auto watchful_clock = [&, start = now_()] {
    const double now = now_();
    stop = (interrupt != nullptr && *interrupt) || (time && now - start >= time->most_seconds);
    return now;
  };
  request.limits = {repeatable_playouts(settings_, game.size()), std::nullopt, &stop,
                    watchful_clock};
  add_courtesy(game, request);
  return Mover::at_rank(settings_.rank, fresh)
      ->choose_move(game, request, {.may_resign = false})
      .move;
}

MoveChoice Player::advice(const Game& game, SearchRequest request, double seconds) {
  limit(request, settings_.playouts ? std::nullopt : std::optional(TimeBudget{seconds, seconds}));
  add_courtesy(game, request);
  return choose_move(search_, game, request, {.may_resign = false});
}

SearchResult Player::evaluate(const Game& game, SearchRequest request) {
  limit(request, std::nullopt);
  return search_.run(game, request);
}

SearchResult Player::analyze(const Game& game, const SearchRequest& request) {
  return search_.run(game, request);
}

void Player::ponder(const Game& game, const std::atomic<bool>& stop) {
  if (!settings_.ponders || !mover_->gains_from_time() || !awaited_ ||
      game.moves().size() != awaited_->moves_before || game.moves().back() != awaited_->last_move ||
      game.consecutive_passes() >= 2) {
    return;
  }
  SearchRequest request;
  request.color = opponent(awaited_->last_move.color);
  request.limits = {
      settings_.search.uses_network ? kMostPonderedGuidedPlayouts : kMostPonderedPlayouts,
      std::nullopt, &stop, now_};
  try {
    search_.run(game, request);
  } catch (const std::exception&) {
    // Nobody asked for this search. The next one that fails will say why.
    stop_pondering();
  }
}

void Player::limit(SearchRequest& request, const std::optional<TimeBudget>& by_clock) const {
  request.limits.playouts = settings_.playouts;
  request.limits.time = time_for_move(settings_, by_clock);
  request.limits.clock = now_;
}

}  // namespace tobi
