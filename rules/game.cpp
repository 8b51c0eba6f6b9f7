#include "rules/game.h"

#include <algorithm>

namespace tobi {

std::vector<Vertex> to_vertices(const PointSet& points) {
  std::vector<Vertex> result;
  points.for_each([&](Point point) { result.push_back(GameGrid::vertex(point)); });
  return result;
}

Game::Game(int size, const Rules& rules, double komi) : board_(size), rules_(rules), komi_(komi) {}

std::optional<Color> Game::stone_at(Vertex vertex) const {
  const Cell cell = board_.cell(GameGrid::point(vertex));
  if (cell == Cell::kEmpty || cell == Cell::kEdge) {
    return std::nullopt;
  }
  return color_of(cell);
}

std::vector<Move> Game::set_up_stones() const {
  const Snapshot start = before_.empty() ? snapshot() : before_.front();
  std::vector<Move> result;
  for (const Color color : {Color::kBlack, Color::kWhite}) {
    for (const Vertex vertex : to_vertices(start.stones[index(color)])) {
      result.push_back({color, vertex});
    }
  }
  return result;
}

int Game::consecutive_passes() const {
  const auto last_stone = std::find_if(moves_.rbegin(), moves_.rend(),
                                       [](const Move& move) { return !move.vertex.is_pass(); });
  return static_cast<int>(last_stone - moves_.rbegin());
}

Legality Game::check(Move move) const {
  if (move.vertex.is_pass()) {
    return Legality::kLegal;
  }
  if (!move.vertex.is_on_board(size())) {
    return Legality::kOffBoard;
  }
  const Point point = GameGrid::point(move.vertex);
  if (board_.cell(point) != Cell::kEmpty) {
    return Legality::kOccupied;
  }
  if (board_.is_suicide(point, move.color) &&
      (!rules_.allows_suicide || board_.hash_after(point, move.color) == board_.hash())) {
    return Legality::kSuicide;
  }
  if (point == board_.ko_point(move.color)) {
    return Legality::kKo;
  }
  return repeats(point, move.color, rules_.repetition) ? Legality::kSuperko : Legality::kLegal;
}

bool Game::is_legal_everywhere(Move move) const {
  if (move.vertex.is_pass()) {
    return true;
  }
  const Point point = GameGrid::point(move.vertex);
  return move.vertex.is_on_board(size()) && board_.is_legal(point, move.color) &&
         !repeats(point, move.color, Repetition::kPositionalSuperko);
}

int Game::fruitless_repetitions(Move move) const {
  const Point point = GameGrid::point(move.vertex);
  if (!repeats(point, move.color, Repetition::kSituationalSuperko)) {
    return 0;
  }
  const auto balance = [&](const std::array<int, 2>& taken) {
    return sign(move.color) * (taken[0] - taken[1]);
  };
  GameBoard after = board_;
  const int new_balance = balance(prisoners_) + after.play(point, move.color);
  int rounds = 0;
  for (std::size_t i = 1; i < moves_.size(); ++i) {
    rounds += static_cast<int>(moves_[i - 1] == move && before_[i].hash == after.hash() &&
                               balance(before_[i].prisoners) >= new_balance);
  }
  return rounds;
}

void Game::play(Move move) {
  before_.push_back(snapshot());
  moves_.push_back(move);
  ++turns_[board_.hash()][index(move.color)];
  to_move_ = opponent(move.color);
  if (move.vertex.is_pass()) {
    board_.pass();
    return;
  }
  board_.play(GameGrid::point(move.vertex), move.color,
              [&](Point, Color lost) { ++prisoners_[index(opponent(lost))]; });
}

bool Game::undo() {
  if (moves_.empty()) {
    return false;
  }
  const Snapshot& earlier = before_.back();
  board_ = GameBoard(size(), earlier.stones[0], earlier.stones[1]);
  for (const Color color : {Color::kBlack, Color::kWhite}) {
    board_.set_ko(earlier.ko[index(color)], color);
  }
  prisoners_ = earlier.prisoners;
  to_move_ = earlier.to_move;
  std::array<int, 2>& turns = turns_[earlier.hash];
  --turns[index(moves_.back().color)];
  if (turns[0] + turns[1] == 0) {
    turns_.erase(earlier.hash);
  }
  before_.pop_back();
  moves_.pop_back();
  return true;
}

void Game::set_up(std::span<const Move> stones, std::span<const Vertex> emptied) {
  std::array<PointSet, 2> placed = snapshot().stones;
  for (const Vertex vertex : emptied) {
    placed[0].reset(GameGrid::point(vertex));
    placed[1].reset(GameGrid::point(vertex));
  }
  for (const Move& stone : stones) {
    placed[index(stone.color)].set(GameGrid::point(stone.vertex));
    placed[index(opponent(stone.color))].reset(GameGrid::point(stone.vertex));
  }
  board_ = GameBoard(size(), placed[0], placed[1]);
  moves_.clear();
  before_.clear();
  turns_.clear();
}

void Game::place_handicap(std::span<const Vertex> stones) {
  std::vector<Move> black;
  for (const Vertex vertex : stones) {
    black.push_back({Color::kBlack, vertex});
  }
  set_up(black);
  handicap_ = static_cast<int>(stones.size());
  to_move_ = Color::kWhite;
}

void Game::set_ko(Vertex vertex) {
  board_.set_ko(GameGrid::point(vertex), to_move_);
}

Game::Snapshot Game::snapshot() const {
  return {{board_.stones(Color::kBlack), board_.stones(Color::kWhite)},
          {board_.ko_point(Color::kBlack), board_.ko_point(Color::kWhite)},
          prisoners_,
          board_.hash(),
          to_move_};
}

bool Game::repeats(Point point, Color color, Repetition rule) const {
  if (rule == Repetition::kSimpleKo) {
    return false;
  }
  const auto earlier = turns_.find(board_.hash_after(point, color));
  return earlier != turns_.end() &&
         (rule == Repetition::kPositionalSuperko || earlier->second[index(opponent(color))] > 0);
}

}  // namespace tobi
