#include "engine/analysis/query.h"

#include <algorithm>

namespace tobi {
namespace {

Game initial_position(const Query& query) {
  Game game(query.size, query.rules, query.komi);
  std::vector<Move> stones;
  for (const PackedMove stone : query.initial_stones) {
    stones.push_back(stone.get());
  }
  game.set_up(stones);
  return game;
}

// Black's stones before White's first, whether set up or played. If White sets up stones too, or
// starts with two moves in a row, they are a diagram.
int opening_handicap(const Game& start, const std::vector<PackedMove>& moves, int turn) {
  const auto is_white = [&](int at) { return at < turn && moves[at].get().color == Color::kWhite; };
  int stones = start.board().stones(Color::kBlack).count();
  int played = 0;
  for (; played < turn && !is_white(played); ++played) {
    stones += moves[played].get().vertex.is_pass() ? 0 : 1;
  }
  const bool is_diagram = !start.board().stones(Color::kWhite).none() || is_white(played + 1);
  return is_diagram || stones < 2 ? 0 : stones;
}

std::optional<std::string> why_unplayable(const GameBoard& board, Move move) {
  if (move.vertex.is_pass()) {
    return std::nullopt;
  }
  const Point point = GameGrid::point(move.vertex);
  if (board.cell(point) != Cell::kEmpty) {
    return "is occupied";
  }
  if (board.is_suicide(point, move.color) && board.hash_after(point, move.color) == board.hash()) {
    return "is a suicide";
  }
  return std::nullopt;
}

}  // namespace

Game Query::game_at(int turn) const {
  Game game = initial_position(*this);
  game.set_handicap(opening_handicap(game, moves, turn));
  const Color by_custom = game.handicap() > 0 ? Color::kWhite : Color::kBlack;
  game.set_to_move(initial_player.value_or(moves.empty() ? by_custom : moves.front().get().color));
  for (int played = 0; played < turn; ++played) {
    game.play(moves[played].get());
  }
  return game;
}

SearchRequest Query::request_for(Color color) const {
  SearchRequest request;
  request.color = color;
  request.limits.playouts = visits;
  request.filters = filters;
  request.longest_variation = longest_variation;
  request.wants_ownership_by_move = has_moves_ownership;
  return request;
}

std::size_t Query::bytes() const {
  constexpr std::size_t kAllocatorsShare = 128;
  std::size_t total = sizeof(Query) + kAllocatorsShare + id.capacity() +
                      (initial_stones.capacity() + moves.capacity()) * sizeof(PackedMove) +
                      turns.capacity() * sizeof(Turn);
  for (const MoveFilter& filter : filters) {
    total += sizeof(filter) + kAllocatorsShare + filter.vertices.capacity() * sizeof(Vertex);
  }
  return total;
}

void check_game(const Query& query) {
  GameBoard board = initial_position(query).board();
  for (const PackedMove stone : query.initial_stones) {
    const Vertex vertex = stone.get().vertex;
    if (board.liberty_count(GameGrid::point(vertex)) == 0) {
      throw QueryError("initialStones", "the chain at " + to_string(vertex) + " has no liberty");
    }
  }
  for (std::size_t number = 0; number < query.moves.size(); ++number) {
    const Move move = query.moves[number].get();
    if (const std::optional<std::string> reason = why_unplayable(board, move)) {
      // KaTrain looks for the first two words.
      throw QueryError("moves", "Illegal move " + std::to_string(number) + ": " +
                                    to_string(move.vertex) + " " + *reason);
    }
    if (!move.vertex.is_pass()) {
      board.play(GameGrid::point(move.vertex), move.color);
    }
  }
}

}  // namespace tobi
