#include "engine/core/match/match.h"

#include <algorithm>
#include <utility>

#include "engine/core/text/text.h"
#include "rules/handicap.h"
#include "rules/record/sgf_values.h"

namespace tobi {
namespace {

Settings at_rank(Settings settings, Rank rank) {
  settings.rank = rank;
  return settings;
}

}  // namespace

Nigiri::Nigiri(bool calls_odd, double luck) {
  const int handful = 7 + static_cast<int>(14 * luck);
  color = calls_odd == (handful % 2 == 1) ? Color::kBlack : Color::kWhite;
  text = "Tobi held " + counted(handful, "stone") + ", so you take " + color_name(color) + '.';
}

SavedGame new_match(int size, const Rules& rules, Color color, Terms terms,
                    std::optional<double> komi) {
  return {.game = start_game(size, rules, std::abs(terms.handicap), komi),
          .color = color,
          .terms = terms};
}

Match::Match(SavedGame saved, Settings settings)
    : saved_(std::move(saved)), tobi_(at_rank(settings, saved_.terms.rank)) {
  // Tobi is the arbiter here, so nobody can be playing by other rules.
  Rules rules = game().rules();
  rules.is_assumed = false;
  saved_.game.set_rules(rules);
}

Match::Phase Match::phase() const {
  if (!saved_.result.empty() || game().consecutive_passes() >= 2) {
    return saved_.result.empty() ? Phase::kCounting : Phase::kOver;
  }
  return game().to_move() == saved_.color ? Phase::kPersonToMove : Phase::kTobiToMove;
}

Match::Sentences Match::play(Vertex move) {
  require_own_move(move);
  return make_move({saved_.color, move}, "You capture ");
}

Match::Sentences Match::let_tobi_move() {
  require(Phase::kTobiToMove);
  SearchRequest request;
  request.color = game().to_move();
  const MoveChoice choice = tobi_.move(game(), request, /*captures_dead_stones=*/false);
  if (choice.resigns) {
    saved_.result = color_letter(saved_.color) + "+R";
    return {"Tobi resigns."};
  }
  Sentences said = make_move({request.color, choice.move}, "It captures ");
  said.insert(said.begin(), !choice.move.is_pass() ? "Tobi plays " + to_string(choice.move) + '.'
                            : phase() == Phase::kCounting ? "Tobi passes."
                                                          : std::string(kPassNotice));
  return said;
}

Match::Sentences Match::make_move(Move move, const std::string& capture_opening) {
  const int before = game().prisoners(move.color);
  saved_.game.play(move);
  forget_count();
  const int captured = game().prisoners(move.color) - before;
  return Sentences(captured > 0 ? 1 : 0, capture_opening + counted(captured, "stone") + '.');
}

void Match::undo(int own_moves) {
  require(Phase::kPersonToMove);
  if (const int played = this->own_moves(); played < own_moves) {
    throw Refusal("You have " + (played == 0 ? "no move" : "only " + counted(played, "move")) +
                  " to take back.");
  }
  for (; own_moves > 0; saved_.game.undo()) {
    own_moves -= game().moves().back().color == saved_.color ? 1 : 0;
  }
}

void Match::resign() {
  require(Phase::kPersonToMove);
  saved_.result = color_letter(opponent(saved_.color)) + "+R";
}

Advice Match::status(Vertex stone) {
  require_stone(game(), stone);
  return as_help(status_advice(tobi_.settings(), game(), stone));
}

Advice Match::as_help(Advice advice) {
  if (phase() != Phase::kOver && !std::exchange(saved_.had_help, true)) {
    advice.lines.emplace_back(kHelpNotice);
  }
  return advice;
}

std::optional<std::string> Match::coach(Vertex move) {
  require_own_move(move);
  saved_.had_help = true;
  return coach_warning(tobi_, game(), move);
}

const FinalCount& Match::count() {
  return count_ ? *count_ : count_.emplace(agreed_count(game(), saved_.territory));
}

void Match::correct(Vertex stone) {
  require(Phase::kCounting);
  if (game().rules().every_stone_alive) {
    throw Refusal("Under these rules every stone counts. Play on to capture the dead ones.");
  }
  require_stone(game(), stone);
  const PointSet chain = game().board().chain_stones(GameGrid::point(stone));
  PointSet dead = dead_stones_in(count());
  dead = (dead & chain).any() ? dead - chain : dead | chain;
  count_ = agreed_count(game(), MarkedTerritory{dead, dead});
  saved_.territory = territory_of(game(), count());
}

void Match::accept_count() {
  require(Phase::kCounting);
  saved_.territory = territory_of(game(), count());
  saved_.result = score_text(count().black_lead());
}

void Match::play_on() {
  require(Phase::kCounting);
  if (game().moves().back().color != saved_.color) {
    saved_.game.undo();
  }
  saved_.game.undo();
  if (saved_.given_moves > std::ssize(game().moves())) {
    saved_.given_moves = static_cast<int>(game().moves().size());
  }
  forget_count();
}

void Match::require(Phase phase) const {
  if (this->phase() != phase) {
    throw Refusal("That cannot be done at this point of the game.");
  }
}

void Match::require_own_move(Vertex move) const {
  require(Phase::kPersonToMove);
  require_legal(game(), {saved_.color, move});
}

int Match::own_moves() const {
  const std::vector<Move>& moves = game().moves();
  const auto given = std::min<std::ptrdiff_t>(saved_.given_moves.value_or(0), std::ssize(moves));
  return static_cast<int>(
      std::ranges::count(moves.begin() + given, moves.end(), saved_.color, &Move::color));
}

void Match::forget_count() {
  count_.reset();
  saved_.territory.reset();
}

}  // namespace tobi
