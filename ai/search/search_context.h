#pragma once

#include "ai/playout/position.h"
#include "ai/search.h"
#include "ai/search/leaf_scorer.h"
#include "ai/search/search_log.h"

namespace tobi {

// What all threads of one search share, beside the tree. Only the last two change while they run.
template <int N>
struct SearchContext {
  SearchContext(const Game& searched, const SearchRequest& asked)
      : game(searched),
        request(asked),
        position(Board<N>(game.board()), request.color, PlayoutPolicy::built_in()),
        scorer(game),
        log(request.wants_ownership_by_move) {
    position.set_last_moves(move_before(1, opponent(request.color)), move_before(2, request.color));
    position.board().empty().for_each([&](Point point) {
      const Move move{request.color, Grid<N>::vertex(point)};
      if (may_play(game, move)) {
        playable.set(point);
        may_repeat |= !game.is_legal_everywhere(move);
      }
    });
  }

  const Game& game;
  const SearchRequest& request;
  Position<N> position;
  LeafScorer<N> scorer;
  Bitboard<N> playable;     // At the root.
  bool may_repeat = false;  // Whether one of those brings back an earlier position.
  SearchLog<N> log;
  // A thread ran out of memory in the middle of a visit, so the tree must be thrown away.
  std::atomic<bool> has_failed = false;

 private:
  Point move_before(std::size_t plies, Color mover) const {
    if (game.moves().size() < plies) {
      return kNoPoint;
    }
    const Move move = game.moves()[game.moves().size() - plies];
    const bool stands = move.vertex.is_pass() || game.stone_at(move.vertex) == mover;
    return move.color == mover && stands ? Grid<N>::point(move.vertex) : kNoPoint;
  }
};

// The root's two most visited moves.
struct TopTwo {
  int leader_visits = 0;
  int runner_up_visits = 0;
  bool leader_has_best_value = true;
  bool is_forced = false;  // There is no other move.
};

// How far a Candidate's lower bound lies below its win rate.
inline constexpr double kReportedStandardErrors = 5;

}  // namespace tobi
