#include "ai/playout/playout.h"

#include "ai/playout/ownership.h"
#include "ai/playout/uniform_playout.h"
#include "rules/board/size_class.h"
#include "tests/support/catch.h"
#include "tests/support/diagram.h"
#include "tests/support/positions.h"

namespace tobi {
namespace {

// The share of playouts, each side starting half of them, after which `color` owns the point.
double share_owned(const Game& game, std::string_view name, Color color) {
  constexpr int kEach = 100;
  int owned = 0;
  for (const Color first : {Color::kBlack, Color::kWhite}) {
    for (const PlayoutEnd& end : play_out(game.board(), first, kEach, 1)) {
      owned += end.area[index(color)].test(GameGrid::point(at(name))) ? 1 : 0;
    }
  }
  return owned / (2.0 * kEach);
}

template <int N>
bool matches_a_fresh_position(const Position<N>& position) {
  const Position<N> fresh(position.board(), position.to_move(), position.policy());
  bool same = true;
  position.board().empty().for_each(
      [&](Point point) { same &= position.patterns()[point] == fresh.patterns()[point]; });
  for (const Color color : {Color::kBlack, Color::kWhite}) {
    same &= position.sampler().total(color) == fresh.sampler().total(color);
  }
  return same;
}

template <int N>
void check_replayed_playouts(int size, int playouts) {
  const Position<N> start(Board<N>(size), Color::kBlack, PlayoutPolicy::built_in());
  Playout<N> playout(size);
  for (int i = 0; i < playouts; ++i) {
    Position<N> end = start;
    playout.run(end);
    Position<N> replayed = start;
    for (const Point move : playout.moves()) {
      REQUIRE((move == kPass || replayed.board().is_legal(move, replayed.to_move())));
      replayed.play(move);
      REQUIRE(matches_a_fresh_position(replayed));
    }
    REQUIRE(replayed.board().hash() == end.board().hash());
  }
}

}  // namespace

TEST_CASE("Uniform playouts end with nothing but eyes and suicides, after libego's 111 moves") {
  constexpr int kPlayouts = 1000;
  UniformPlayout<9> playout(1);
  int moves = 0;
  int with_a_point_left = 0;
  for (int i = 0; i < kPlayouts; ++i) {
    Board<9> board(9);
    const int length = playout.run(board, Color::kBlack);
    moves += length;
    const bool is_open = (board.empty() & board.empty().adjacent()).any();
    with_a_point_left += is_open && length < 3 * 9 * 9 ? 1 : 0;
  }
  CHECK(with_a_point_left == 0);
  CHECK(moves / double{kPlayouts} == Approx(110.8).margin(1.5));
}

TEST_CASE("Playouts are legal, and their patterns stay as a fresh count gives them") {
  for (int size = 1; size <= 9; ++size) {
    check_replayed_playouts<9>(size, 4);
  }
  with_size_class(12, [](auto n) { check_replayed_playouts<n()>(12, 2); });
  with_size_class(19, [](auto n) { check_replayed_playouts<n()>(19, 1); });
}

TEST_CASE("Every pattern class has a weight") {
  const PatternClasses& classes = PatternClasses::instance();
  int highest = 0;
  for (const Pattern pattern : classes.patterns()) {
    highest = std::max(highest, classes.class_of(pattern));
  }
  CHECK(highest + 1 == PatternClasses::kCount);
}

TEST_CASE("A point is drawn for exactly as many tickets as it has weight") {
  PointSampler<9> sampler;
  const std::vector<std::pair<Point, std::uint32_t>> weights{{0, 3}, {8, 1}, {44, 7}, {88, 2}};
  for (const auto& [point, weight] : weights) {
    sampler.set(point, std::uint64_t{weight} << 32 | 5);
  }
  std::vector<std::uint32_t> draws(Grid<9>::kPoints);
  for (std::uint32_t ticket = 0; ticket < sampler.total(Color::kWhite); ++ticket) {
    ++draws[sampler.draw(ticket, Color::kWhite)];
  }
  for (const auto& [point, weight] : weights) {
    CHECK(draws[point] == weight);
  }
  CHECK(sampler.total(Color::kWhite) == 13);
}

TEST_CASE("Playouts keep a seki in which each side has an eye") {
  const Game game = game_from_diagram(kSekiWithEyes);
  CHECK(share_owned(game, "B2", Color::kBlack) > 0.95);
  CHECK(share_owned(game, "E2", Color::kWhite) > 0.95);
}

TEST_CASE("Playouts keep a seki inside an eye space") {
  const Game game = game_from_diagram(R"(
    . X . X . X .
    X X X X X X X
    X X X X X X X
    X X X X X X X
    X X X X X X X
    O O O O O O X
    . X X X . O X)");
  CHECK(share_owned(game, "A2", Color::kWhite) == 1);
  CHECK(share_owned(game, "B1", Color::kBlack) == 1);
}

TEST_CASE("Playouts kill a bulky five") {
  const Game game = game_from_diagram(R"(
    . X . X . X .
    X X X X X X X
    X X X X X X X
    X X X X X X X
    O O O O X X X
    . . O O X X X
    . X . O X X X)");
  CHECK(share_owned(game, "A3", Color::kBlack) > 0.9);
}

TEST_CASE("Playouts kill a bent four in the corner") {
  const Game game = game_from_diagram(R"(
    . X . X . X .
    X X X X X X X
    X X X X X X X
    O O X X X X X
    . O X X X X X
    X O O O X X X
    X X . O X X X)");
  CHECK(share_owned(game, "B2", Color::kBlack) > 0.9);
}

TEST_CASE("Playouts leave a straight four and a two-headed dragon alive") {
  const Game four = game_from_diagram(R"(
    . X . X . X .
    X X X X X X X
    X X X X X X X
    X X X X X X X
    X X X X X X X
    O O O O O O X
    O . . . . O X)");
  CHECK(share_owned(four, "A2", Color::kWhite) > 0.9);
  const Game dragon = game_from_diagram(R"(
    . O O O O O O
    O X X X X X O
    O X . X X X O
    O X X X X X O
    O X X X . X O
    O X X X X X O
    O O O O O O .)");
  CHECK(share_owned(dragon, "A2", Color::kWhite) == 1);
}

}  // namespace tobi
