#include "rules/game.h"

#include <fmt/format.h>

#include <stdexcept>

#include "engine/library/conversions.h"
#include "engine/solve/problem_book.h"
#include "rules/handicap.h"
#include "rules/record/sgf_reader.h"
#include "rules/record/sgf_replay.h"
#include "rules/record/sgf_writer.h"

namespace tobi::api {
namespace {

void require_range(std::string_view name, double value, double least, double most) {
  if (!(value >= least && value <= most)) {
    throw std::invalid_argument(
        fmt::format("{} must be from {} to {}, not {}", name, least, most, value));
  }
}

tobi::Game new_game(const GameOptions& options) {
  constexpr double kKomiWithHandicap = 0.5;
  Settings settings;
  change_setting(settings, "rules", options.rules);
  const Rules& rules = settings.default_rules;
  const double komi =
      options.komi.value_or(options.handicap > 0 ? kKomiWithHandicap : rules.usual_komi);
  require_range("size", options.size, 1, kMaxBoardSize);
  require_range("handicap", options.handicap, 0, options.size * options.size - 1);
  require_range("komi", komi, -kLargestKomi, kLargestKomi);
  tobi::Game game(options.size, rules, komi);
  if (options.handicap >= 2) {
    game.place_handicap(free_handicap(options.size, options.handicap));
  }
  return game;
}

template <typename Read>
auto read_record(std::string_view bytes, Read read) {
  try {
    return read(std::string(bytes));
  } catch (const SgfError& error) {
    throw std::invalid_argument(error.what());
  }
}

std::vector<Problem> all_problems(std::string bytes) {
  std::vector<Problem> problems;
  SgfReader reader(std::move(bytes));
  while (std::optional<SgfTree> tree = reader.next()) {
    const ProblemBook book(std::move(*tree));
    for (std::size_t number = 0; number < book.size(); ++number) {
      std::ranges::move(book.questions(number), std::back_inserter(problems));
    }
  }
  return problems;
}

// Null if the move is legal.
const char* objection_to(const tobi::Game& game, Vertex vertex) {
  const tobi::Vertex point{vertex.x, vertex.y};
  if (std::ssize(game.moves()) >= kMaxGameMoves) {
    return "would make the game too long";
  }
  if (vertex != kPass && !point.is_on_board(game.size())) {
    return "is not on the board";
  }
  switch (game.check({game.to_move(), point})) {
    case Legality::kLegal:
      return nullptr;
    case Legality::kOccupied:
      return "is occupied";
    case Legality::kSuicide:
      return "would be suicide";
    case Legality::kKo:
      return "would take the ko back at once";
    default:
      return "would repeat an earlier position";
  }
}

}  // namespace

Game::Game(const GameOptions& options)
    : state_(std::make_unique<GameState>(GameState{{new_game(options)}})) {}
Game::Game(const Game& other) : state_(std::make_unique<GameState>(*other.state_)) {}
Game::~Game() = default;

Game& Game::operator=(const Game& other) {
  state_ = std::make_unique<GameState>(*other.state_);
  return *this;
}

Game Game::from_sgf(std::string_view bytes) {
  Game result;
  result.state_->game =
      read_record(bytes, [](std::string text) { return replay_sgf(parse_sgf(std::move(text))); });
  return result;
}

Game Game::from_problem(std::string_view bytes) {
  Game result;
  *result.state_ = {read_record(bytes, first_problem)};
  return result;
}

std::vector<Game> Game::from_problems(std::string_view bytes) {
  std::vector<Game> games;
  for (Problem& problem : read_record(bytes, all_problems)) {
    *games.emplace_back().state_ = {std::move(problem)};
  }
  return games;
}

std::vector<std::string> Game::notes() const {
  return state_->notes;
}

std::string Game::to_sgf() const {
  return write_sgf(to_sgf_tree(state_->game));
}

int Game::size() const {
  return state_->game.size();
}

double Game::komi() const {
  return state_->game.komi();
}

Color Game::to_move() const {
  return to_public(state_->game.to_move());
}

std::optional<Color> Game::stone_at(Vertex vertex) const {
  const std::optional<tobi::Color> stone = state_->game.stone_at(point_on_board(vertex, size()));
  return stone ? std::optional(to_public(*stone)) : std::nullopt;
}

int Game::prisoners(Color captor) const {
  return state_->game.prisoners(to_internal(captor));
}

std::vector<Move> Game::moves() const {
  std::vector<Move> moves;
  for (const tobi::Move& move : state_->game.moves()) {
    moves.push_back({to_public(move.color), to_public(move.vertex)});
  }
  return moves;
}

bool Game::is_over() const {
  return state_->game.consecutive_passes() >= 2;
}

bool Game::is_legal(Vertex vertex) const {
  return objection_to(state_->game, vertex) == nullptr;
}

void Game::play(Vertex vertex) {
  if (const char* objection = objection_to(state_->game, vertex)) {
    throw std::invalid_argument(to_string(vertex) + ' ' + objection);
  }
  state_->game.play({state_->game.to_move(), {vertex.x, vertex.y}});
}

void Game::set_to_move(Color color) {
  state_->game.set_to_move(to_internal(color));
}

bool Game::undo() {
  return state_->game.undo();
}

}  // namespace tobi::api
