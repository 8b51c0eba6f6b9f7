#include <map>
#include <tuple>
#include <vector>

#include "ai/life/prover.h"
#include "rules/life/benson.h"
#include "rules/random.h"
#include "tests/support/catch.h"
#include "tests/support/diagram.h"

namespace tobi {
namespace {

// Whether Black can capture the stone at `target`, with no ko threats. It lists every position that
// can be reached, and works backwards from the captures; endless play is no capture.
class ExhaustiveCapture {
 public:
  ExhaustiveCapture(const PointSet& space, Point target)
      : space_(convert<9>(space)), target_(Grid<9>::point(GameGrid::vertex(target))) {}

  // Nothing if there are too many positions.
  std::optional<bool> black_wins(const GameBoard& start, Color mover) {
    constexpr std::size_t kMostPositions = 1500;
    add(Board<9>(start), mover);
    for (std::size_t i = 0; i < states_.size() && states_.size() <= kMostPositions; ++i) {
      expand(i);
    }
    if (states_.size() > kMostPositions) {
      return std::nullopt;
    }
    const auto is_won = [&](std::size_t next) { return states_[next].is_won; };
    for (bool has_changed = true; has_changed;) {
      has_changed = false;
      for (State& state : states_) {
        const bool wins = state.mover == Color::kBlack ? std::ranges::any_of(state.next, is_won)
                                                       : std::ranges::all_of(state.next, is_won);
        has_changed |= wins && !state.is_won;
        state.is_won |= wins;
      }
    }
    return states_[0].is_won;
  }

 private:
  struct State {
    Board<9> board;
    Color mover;
    bool is_won;
    std::vector<std::size_t> next;
  };

  std::size_t add(const Board<9>& board, Color mover) {
    const auto [known, is_new] =
        numbers_.try_emplace({board.hash(), mover, board.ko_point(mover)}, states_.size());
    if (is_new) {
      states_.push_back({board, mover, board.cell(target_) == Cell::kEmpty, {}});
    }
    return known->second;
  }

  void expand(std::size_t number) {
    const State state = states_[number];
    const auto follow = [&](const Board<9>& board) {
      const std::size_t next = add(board, opponent(state.mover));
      states_[number].next.push_back(next);
    };
    if (state.is_won) {
      return;
    }
    Board<9> passed = state.board;
    passed.pass();
    follow(passed);
    space_.for_each([&](Point move) {
      if (state.board.is_legal(move, state.mover)) {
        Board<9> played = state.board;
        played.play(move, state.mover);
        follow(played);
      }
    });
  }

  Bitboard<9> space_;
  Point target_;
  std::vector<State> states_;
  std::map<std::tuple<std::uint64_t, Color, Point>, std::size_t> numbers_;
};

TEST_CASE("Proofs agree with exhaustive search on random enclosed shapes") {
  const Game frame = game_from_diagram(R"(
    . X . X . X
    X X X X X X
    X X X X X X
    . . . . X X
    . . . . X .
    . . . . X X)");
  const PointSet wall = frame.board().stones(Color::kBlack);
  const PointSet space = points("A1 B1 C1 D1 A2 B2 C2 D2 A3 B3 C3 D3");
  const Point target = GameGrid::point(at("C2"));
  Random random(14);
  std::array<int, 2> results{};
  while (results[0] + results[1] < 80) {
    std::array<PointSet, 2> stones{wall, PointSet::of(target)};
    (space - stones[1]).for_each([&](Point point) {
      // Mostly white along the wall, and mostly empty in the corner.
      const std::uint32_t draw = random.below(10);
      if (draw < (wall.adjacent().test(point) ? 9U : 3U)) {
        stones[draw == 0 ? 0 : 1].set(point);
      }
    });
    const GameBoard board(6, stones[0], stones[1]);
    bool is_legal = true;
    space.for_each([&](Point point) { is_legal &= board.liberty_count(point) > 0; });
    const Color mover = kColors[random.below(2)];
    const auto expected =
        is_legal ? ExhaustiveCapture(space, target).black_wins(board, mover) : std::nullopt;
    if (!expected) {
      continue;
    }
    CAPTURE(to_vertices(stones[0] & space), to_vertices(stones[1]), index(mover));
    Prover prover(board, {space, pass_alive_stones(board, Color::kBlack)},
                  {LocalGoal::Kind::kCapture, Color::kBlack, target}, 1 << 22);
    Budget budget(1'000'000);
    CHECK((prover.seeker_wins({mover}, true, budget) == expected));
    ++results[*expected ? 1 : 0];
  }
  CHECK(std::min(results[0], results[1]) >= 10);
}

}  // namespace
}  // namespace tobi
