#include "engine/core/player/player.h"

#include <algorithm>
#include <exception>

#include "engine/core/player/move_limits.h"
#include "rules/board/symmetry.h"

namespace tobi {
namespace {

// Some minutes' worth, so that an abandoned game does not keep the machine busy.
constexpr std::int64_t kMostPonderedPlayouts = 5'000'000;
constexpr std::int64_t kMostPonderedGuidedPlayouts = 500'000;

// Of a rank's move. It has the rest of its time for the move itself.
constexpr double kLongestRankAnalysisSeconds = 1;
constexpr int kRankMegabytes = 8;
constexpr int kRankVisitsNearTheEnd = 48;

// To open an even game on the centre point is thought rude.
void add_courtesy(const Game& game, SearchRequest& request) {
  const bool names_moves =
      std::ranges::count(request.filters, MoveFilter::Kind::kAllow, &MoveFilter::kind) > 0;
  if (game.size() == 19 && game.is_board_empty() && !names_moves) {
    request.filters.push_back({MoveFilter::Kind::kAvoid, request.color, {{9, 9}}});
  }
}

std::optional<RankedPlayer> ranked_player(Rank rank, std::uint64_t seed) {
  return rank == Rank::max() ? std::nullopt : std::optional(RankedPlayer(rank, seed));
}

}  // namespace

RankedPlayer::RankedPlayer(Rank rank, std::uint64_t seed)
    : rank_(rank), random_(seed), search_({.memory_mb = kRankMegabytes, .seed = random_.next()}) {}

MoveChoice RankedPlayer::move(const Game& game, SearchRequest request, bool captures_dead_stones) {
  const double start = request.limits.clock();
  request.on_progress = nullptr;
  const auto symmetry = static_cast<int>(random_.below(kSymmetries));
  RankedMoves ranked{predict(game, request.color, symmetry), {}};
  ranked.stones = imitate_rank(rank_, game, ranked.prediction, request, search_, random_);
  request.limits.playouts = kRankVisitsNearTheEnd;
  return choose_move(search_, game, with_time_left(request, start),
                     {.may_resign = false, .capture_dead_stones = captures_dead_stones}, &ranked);
}

Player::Player(const Settings& settings, Clock now)
    : settings_(settings),
      now_(std::move(now)),
      search_(within_cores(settings)),
      ranked_(ranked_player(settings.rank, settings.search.seed)) {}

void Player::configure(const Settings& settings) {
  if (settings.search != settings_.search) {
    search_ = Search(within_cores(settings));
    moves_chosen_ = 0;
  }
  if (settings.search != settings_.search || settings.rank != settings_.rank) {
    ranked_ = ranked_player(settings.rank, settings.search.seed);
  }
  settings_ = settings;
}

void Player::clear_cache() {
  moves_chosen_ = 0;
  search_ = Search(within_cores(settings_));
  ranked_ = ranked_player(settings_.rank, settings_.search.seed);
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
                       /*needs_analysis=*/ranked_.has_value());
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
  if (ranked_ && !by_clock && !settings_.seconds) {
    request.limits.time.reset();  // The default limit would make a rank weaker on a slow machine.
  }
  add_courtesy(game, request);
  Random variety(mixed(settings_.search.seed, moves_chosen_++));
  MoveChoice choice = ranked_
                          ? ranked_->move(game, request, captures_dead_stones)
                          : choose_move(search_, game, request,
                                        {!settings_.never_resigns, captures_dead_stones, &variety});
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
  search_ = Search(within_cores(settings_));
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
  return ranked_ ? RankedPlayer(settings_.rank, 0).move(game, request, false).move
                 : choose_move(fresh, game, request, {.may_resign = false}).move;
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
  if (!settings_.ponders || ranked_ || !awaited_ || game.moves().size() != awaited_->moves_before ||
      game.moves().back() != awaited_->last_move || game.consecutive_passes() >= 2) {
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
