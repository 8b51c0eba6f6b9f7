#include <algorithm>

#include "engine/core/course/course.h"
#include "engine/core/match/advice.h"
#include "engine/core/practice/local_reader.h"
#include "engine/core/review/geometry.h"
#include "engine/core/text/text.h"
#include "rules/random.h"

namespace tobi {
namespace {

// It takes whatever it can, but overlooks one atari in three, so that a beginner can win.
Vertex gentle_move(const Game& game) {
  const GameBoard& board = game.board();
  const bool is_alert = Random(board.hash()).below(3) != 0;
  Vertex best;
  int highest = -1;
  for (const practice::LikelyMove& likely : practice::likely_moves(game, board.empty(), 0)) {
    const Move move{Color::kWhite, likely.move};
    const bool is_safe = board_after(board, move).liberty_count(GameGrid::point(move.vertex)) > 1;
    const bool rescues = std::ranges::any_of(
        chains_beside(board, move.color, move.vertex),
        [&](const PointSet& chain) { return board.liberty_count(chain.first()) == 1; });
    const int merit = captured_by(board, move).any() ? 3
                      : !is_safe                     ? 0
                      : rescues == is_alert          ? 2
                                                     : 1;
    if (merit > highest) {
      highest = merit;
      best = likely.move;
    }
  }
  return best;
}

// Returns whether the game is over.
bool play_turn(Game& game, const std::string& tried, std::vector<std::string>& said) {
  const std::optional<Vertex> move = parse_vertex(tried, game.size());
  if (!move || move->is_pass()) {
    said = {"Nobody passes in this game: place a stone on the board."};
    return false;
  }
  if (const Legality legality = game.check({Color::kBlack, *move}); legality != Legality::kLegal) {
    said = {why_illegal(legality, *move)};
    return false;
  }
  game.play({Color::kBlack, *move});
  const Vertex reply = game.prisoners(Color::kBlack) > 0 ? kPassVertex : gentle_move(game);
  if (reply.is_pass()) {
    said = {game.prisoners(Color::kBlack) > 0 ? "You have captured first, and win!"
                                              : "White has no move left, so you win!"};
    return true;
  }
  game.play({Color::kWhite, reply});
  if (game.prisoners(Color::kWhite) > 0) {
    said = {"White captures with " + to_string(reply) +
            ", and wins this one. Watch for stones with one liberty."};
    return true;
  }
  if (std::ranges::none_of(to_vertices(game.board().empty()), [&](Vertex point) {
        return game.check({Color::kBlack, point}) == Legality::kLegal;
      })) {
    said = {"You have no move left, so White wins this one."};
    return true;
  }
  said = {joined("White plays " + to_string(reply) + '.',
                 atari_warning(Rank::weakest(), game).value_or(""))};
  return false;
}

}  // namespace

CourseView capture_game(Game start, const std::vector<std::string>& moves) {
  CourseView view{.exhibit = {std::move(start)}, .can_repeat = true};
  for (const std::string& move : moves) {
    view.is_done = view.is_done || play_turn(view.exhibit.game, move, view.exhibit.lines);
  }
  return view;
}

}  // namespace tobi
