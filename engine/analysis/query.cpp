#include "engine/analysis/query.h"

#include <algorithm>

#include "engine/core/text/text.h"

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

// Black's stones before White's first, whether set up or played; White may pass between them. If
// White sets up stones too, or has two moves in a row, they are a diagram.
int opening_handicap(const Game& start, const std::vector<PackedMove>& moves, int turn) {
  const auto is_white = [&](int at) { return at < turn && moves[at].get().color == Color::kWhite; };
  int stones = start.board().stones(Color::kBlack).count();
  bool is_diagram = start.board().stones(Color::kWhite).any();
  for (int played = 0; played < turn && !is_diagram; ++played) {
    is_diagram = is_white(played) && is_white(played + 1);
    if (!moves[played].get().vertex.is_pass()) {
      if (is_white(played)) {
        break;
      }
      ++stones;
    }
  }
  return is_diagram || stones < 2 ? 0 : stones;
}

Legality check_recorded(const GameBoard& board, Move move) {
  const Point point = GameGrid::point(move.vertex);
  if (point == kPass || board.cell(point) != Cell::kEmpty) {
    return point == kPass ? Legality::kLegal : Legality::kOccupied;
  }
  const bool changes_nothing =
      board.is_suicide(point, move.color) && board.hash_after(point, move.color) == board.hash();
  return changes_nothing ? Legality::kSuicide : Legality::kLegal;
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
  request.limits.playouts = std::min(visits, most_playouts);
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

std::vector<Vertex> lift_stones_without_liberty(Query& query) {
  const Game given = initial_position(query);
  const std::vector<Move> stones = given.set_up_stones();
  if (std::ranges::all_of(stones, [&](Move stone) {
        return given.board().liberty_count(GameGrid::point(stone.vertex)) > 0;
      })) {
    return {};
  }
  GameBoard board(query.size);
  for (const PackedMove packed : query.initial_stones) {
    if (const Move stone = packed.get(); check_recorded(board, stone) == Legality::kLegal) {
      board.play(GameGrid::point(stone.vertex), stone.color);
    }
  }
  query.initial_stones.clear();
  for (const Color color : kColors) {
    for (const Vertex vertex : to_vertices(board.stones(color))) {
      query.initial_stones.emplace_back(Move{color, vertex});
    }
  }
  return to_vertices(board.empty() - given.board().empty());
}

void check_game(const Query& query) {
  GameBoard board = initial_position(query).board();
  for (std::size_t number = 0; number < query.moves.size(); ++number) {
    const Move move = query.moves[number].get();
    if (const Legality legality = check_recorded(board, move); legality != Legality::kLegal) {
      // KaTrain looks for the first two words.
      throw QueryError("moves", "Illegal move " + std::to_string(number) + ": " +
                                    illegal_move_text(legality, move.vertex));
    }
    if (!move.vertex.is_pass()) {
      board.play(GameGrid::point(move.vertex), move.color);
    }
  }
}

}  // namespace tobi
