#include "rules/board/board.h"

#include "rules/board/area.h"
#include "rules/board/size_class.h"
#include "tests/rules/board/plain_board.h"
#include "tests/support/catch.h"
#include "tests/support/diagram.h"

namespace tobi {
namespace {

template <int N>
Bitboard<N> points_of(const std::vector<Vertex>& vertices) {
  Bitboard<N> points;
  for (const Vertex vertex : vertices) {
    points.set(Grid<N>::point(vertex));
  }
  return points;
}

template <int N>
bool agree_at(const Board<N>& fast, const PlainBoard& plain, Vertex vertex) {
  const Point point = Grid<N>::point(vertex);
  if (plain.cell(vertex) == '.') {
    return fast.cell(point) == Cell::kEmpty && fast.empty().test(point);
  }
  const Color color = plain.cell(vertex) == 'X' ? Color::kBlack : Color::kWhite;
  const Bitboard<N> chain = points_of<N>(plain.chain(vertex));
  const Bitboard<N> liberties = points_of<N>(plain.liberties(vertex));
  return fast.cell(point) == stone_of(color) && fast.stones(color).test(point) &&
         fast.chain_stones(point) == chain && fast.chain_size(point) == chain.count() &&
         fast.liberties(point) == liberties && fast.liberty_count(point) == liberties.count();
}

// Tries random points, mostly in turn, on the game, on its size class's board and on the plain one.
template <int N>
void compare_random_game(int size, const Rules& rules, Random& random) {
  Game game(size, rules, 0);
  Board<N> fast(size);
  PlainBoard plain(size, rules);
  const auto random_vertex = [&] {
    return Vertex{static_cast<int>(random.below(size)), static_cast<int>(random.below(size))};
  };
  for (int attempt = 0; attempt < 300 + 8 * size * size; ++attempt) {
    const Color color = random.below(20) == 0 ? opponent(game.to_move()) : game.to_move();
    const Move move{color, random.below(50) == 0 ? kPassVertex : random_vertex()};
    const bool is_legal = move.vertex.is_pass() || plain.is_legal(move);
    REQUIRE((game.check(move) == Legality::kLegal) == is_legal);
    if (!is_legal) {
      continue;
    }
    game.play(move);
    plain.play(move);
    if (move.vertex.is_pass()) {
      fast.pass();
      continue;
    }
    fast.play(Grid<N>::point(move.vertex), color);
    REQUIRE(fast.hash() == game.board().hash());
    REQUIRE(game.prisoners(color) == plain.prisoners(color));
    REQUIRE((agree_at(fast, plain, move.vertex) && agree_at(fast, plain, random_vertex())));
  }
  for (const Vertex vertex : to_vertices(game.board().on_board())) {
    REQUIRE((agree_at(fast, plain, vertex) && agree_at(game.board(), plain, vertex)));
  }
}

// Every legal position can be reached by adding its stones one by one without a capture, and no
// other can.
std::int64_t count_legal_positions(const Board<4>& board, int next) {
  const int size = board.size();
  std::int64_t count = 1;
  for (int i = next; i < size * size; ++i) {
    const Point point = Grid<4>::point({i % size, i / size});
    for (const Color color : {Color::kBlack, Color::kWhite}) {
      Board<4> extended = board;
      if (!board.is_suicide(point, color) && extended.play(point, color) == 0) {
        count += count_legal_positions(extended, i + 1);
      }
    }
  }
  return count;
}

}  // namespace

TEST_CASE("The fast board agrees with a plain one at every size") {
  Random random(1);
  for (int size = 1; size <= kMaxBoardSize; ++size) {
    const int games = size <= 5 ? 24 : size <= 9 ? 6 : 1;
    for (int game = 0; game < games; ++game) {
      const Rules& rules = kRuleSets[(size + game) % kRuleSets.size()];
      CAPTURE(size, game, rules.name);
      with_size_class(size, [&](auto n) { compare_random_game<n()>(size, rules, random); });
    }
  }
}

TEST_CASE("The numbers of legal positions are the known ones") {
  CHECK(count_legal_positions(Board<4>(1), 0) == 1);
  CHECK(count_legal_positions(Board<4>(2), 0) == 57);
  CHECK(count_legal_positions(Board<4>(3), 0) == 12'675);
  CHECK(count_legal_positions(Board<4>(4), 0) == 24'318'165);
}

TEST_CASE("Area is stones, and the empty points that reach one colour only") {
  const Game game = game_from_diagram(R"(
    . X . O .
    . X . O .
    . X O O .
    . X O . O
    . X O O .)");
  const auto area = areas(game.board());
  CHECK(area[0].count() == 10);
  CHECK(area[1].count() == 13);
}

}  // namespace tobi
