#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "ai/final_count.h"
#include "ai/life.h"
#include "engine/core/player/player.h"
#include "engine/core/player/settings.h"
#include "engine/core/problem/problem.h"
#include "engine/core/problem/problem_book.h"
#include "engine/core/text/text.h"
#include "engine/library/include/tobi/tobi.h"
#include "engine/system/system.h"
#include "rules/game.h"
#include "rules/handicap.h"
#include "rules/record/sgf_reader.h"
#include "rules/record/sgf_replay.h"
#include "rules/record/sgf_writer.h"
#include "rules/text.h"

// Between the library's types and the engine's, which have the same names outside tobi::api.

namespace tobi::api {

// A game that comes from a problem file remembers what the problem is about.
struct GameState : Problem {
  static const tobi::Game& of(const Game& game) { return game.state_->game; }

  static const Problem& problem_of(const Game& game) { return *game.state_; }
};

namespace {

Color to_public(tobi::Color color) {
  return color == tobi::Color::kBlack ? Color::kBlack : Color::kWhite;
}

tobi::Color to_internal(Color color) {
  return color == Color::kBlack ? tobi::Color::kBlack : tobi::Color::kWhite;
}

Vertex to_public(tobi::Vertex vertex) {
  return vertex.is_pass() ? kPass : Vertex{vertex.x, vertex.y};
}

std::vector<Vertex> to_public(const std::vector<tobi::Vertex>& vertices) {
  std::vector<Vertex> result(vertices.size());
  std::ranges::transform(vertices, result.begin(), [](tobi::Vertex v) { return to_public(v); });
  return result;
}

tobi::Vertex point_on_board(Vertex vertex, int size) {
  const tobi::Vertex point{vertex.x, vertex.y};
  if (!point.is_on_board(size)) {
    throw std::invalid_argument(to_string(vertex) + " is not on the board");
  }
  return point;
}

tobi::Vertex point_with_stone(Vertex vertex, const tobi::Game& game) {
  const tobi::Vertex point = point_on_board(vertex, game.size());
  if (!game.stone_at(point)) {
    throw std::invalid_argument("there is no stone at " + to_string(vertex));
  }
  return point;
}

// As text, so that the flags' own table checks the ranges.
Settings to_settings(const Limits& limits) {
  Settings settings = default_settings(available_cores());
  const auto change = [&](std::string_view name, const auto& value) {
    if (value) {
      change_setting(settings, name, fmt::to_string(*value));
    }
  };
  change("seconds", limits.seconds);
  change("playouts", limits.playouts);
  change("threads", limits.threads);
  change("memory", std::optional(limits.memory_mb));
  return settings;
}

void require_range(std::string_view name, double value, double least, double most) {
  if (!(value >= least && value <= most)) {
    throw std::invalid_argument(
        fmt::format("{} must be from {} to {}, not {}", name, least, most, value));
  }
}

tobi::Game new_game(const GameOptions& options) {
  Settings settings;
  change_setting(settings, "rules", options.rules);
  require_range("size", options.size, 1, kMaxBoardSize);
  require_range("handicap", options.handicap, 0, options.size * options.size - 1);
  require_range("komi", options.komi.value_or(0), -kLargestKomi, kLargestKomi);
  return start_game(options.size, settings.default_rules, options.handicap, options.komi);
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

// Empty if the move is legal.
std::string objection_to(const tobi::Game& game, Vertex vertex) {
  const tobi::Vertex point{vertex.x, vertex.y};
  if (std::ssize(game.moves()) >= kMaxGameMoves) {
    return to_string(vertex) + " would make the game too long";
  }
  if (vertex != kPass && !point.is_on_board(game.size())) {
    return to_string(vertex) + " is not on the board";
  }
  const Legality legality = game.check({game.to_move(), point});
  return legality == Legality::kLegal ? "" : illegal_move_text(legality, point);
}

Score to_score(const FinalCount& count) {
  const auto listed = [](std::vector<tobi::Vertex> points) {
    return to_public(in_reading_order(std::move(points)));
  };
  return {.result = score_text(count.expected_lead()),
          .black = count.sides[0].total(),
          .white = count.sides[1].total(),
          .dead = listed(count.with_status(PointStatus::kDead)),
          .black_territory = listed(to_vertices(count.territory[0])),
          .white_territory = listed(to_vertices(count.territory[1])),
          .is_finished = count.is_finished()};
}

Fate to_fate(LifeOutcome outcome) {
  switch (outcome) {
    case LifeOutcome::kAlive:
      return Fate::kAlive;
    case LifeOutcome::kSeki:
      return Fate::kSeki;
    case LifeOutcome::kKo:
      return Fate::kKo;
    default:
      return Fate::kDead;
  }
}

}  // namespace

Vertex parse_vertex(std::string_view text) {
  if (const std::optional<tobi::Vertex> vertex = tobi::parse_vertex(text, kMaxBoardSize)) {
    return to_public(*vertex);
  }
  throw std::invalid_argument(quote(text) + " is not a point such as D4, or pass");
}

std::string to_string(Vertex vertex) {
  const tobi::Vertex point{vertex.x, vertex.y};
  return vertex == kPass || point.is_on_board(kMaxBoardSize)
             ? tobi::to_string(point)
             : fmt::format("({}, {})", vertex.x, vertex.y);
}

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
  return objection_to(state_->game, vertex).empty();
}

void Game::play(Vertex vertex) {
  if (const std::string objection = objection_to(state_->game, vertex); !objection.empty()) {
    throw std::invalid_argument(objection);
  }
  state_->game.play({state_->game.to_move(), {vertex.x, vertex.y}});
}

void Game::set_to_move(Color color) {
  state_->game.set_to_move(to_internal(color));
}

bool Game::undo() {
  return state_->game.undo();
}

struct Player::State : tobi::Player {
  using tobi::Player::Player;
};

Player::Player(const PlayerOptions& options) {
  Settings settings = to_settings(options.limits);
  change_setting(settings, "rank", options.rank);
  settings.search.seed = options.seed.value_or(settings.search.seed);
  settings.never_resigns = !options.may_resign;
  state_ = std::make_unique<State>(settings);
}

Player::Player(Player&& other) noexcept = default;
Player& Player::operator=(Player&& other) noexcept = default;
Player::~Player() = default;

Choice Player::choose_move(const Game& game, const std::atomic<bool>* stop) {
  if (!state_) {
    throw std::invalid_argument("this player has been moved from");
  }
  SearchRequest request;
  request.color = to_internal(game.to_move());
  request.limits.stop = stop;
  const MoveChoice choice =
      state_->move(GameState::of(game), request, /*captures_dead_stones=*/false);
  return {to_public(choice.move), choice.resigns};
}

Score count(const Game& game) {
  return to_score(count_or_forecast(GameState::of(game)));
}

Score count(const Game& game, const std::vector<Vertex>& dead) {
  const tobi::Game& position = GameState::of(game);
  PointSet named;
  for (const Vertex vertex : dead) {
    named.set(GameGrid::point(point_with_stone(vertex, position)));
  }
  PointSet chains;
  for (const tobi::Color color : kColors) {
    const PointSet stones = position.board().stones(color);
    chains |= (named & stones).flood(stones);
  }
  return to_score(final_count(position, chains));
}

Solution solve(const Game& game, std::optional<Vertex> target, const Limits& limits,
               const std::atomic<bool>* stop) {
  const tobi::Game& position = GameState::of(game);
  try {
    require_solvable(position);
  } catch (const SgfError& error) {
    throw std::invalid_argument(error.what());
  }
  LifeLimits allowed = life_limits(to_settings(limits), kSecondsForProblem);
  allowed.stop = stop;
  Problem problem = GameState::problem_of(game);
  // Moves since may have taken the stones that the file pointed at.
  if (target || (problem.target && !position.stone_at(*problem.target))) {
    problem.target = target ? std::optional(point_with_stone(*target, position)) : std::nullopt;
  }
  if (problem.view && (*problem.view - position.board().empty()).none()) {
    problem.view.reset();
  }
  const LifeAnswer answer = tobi::solve(problem, allowed);
  return {.target = to_public(answer.question.stone),
          .fate = to_fate(answer.fate.outcome),
          .line = to_public(answer.line),
          .is_proven = answer.is_proven,
          .verdict = verdict_text(position, answer),
          .chance = answer.chance,
          .other_moves = to_public(answer.other_moves)};
}

}  // namespace tobi::api
