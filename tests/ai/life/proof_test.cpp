#include <map>
#include <tuple>
#include <vector>

#include "ai/life/question_prover.h"
#include "rules/life/benson.h"
#include "rules/random.h"
#include "tests/support/catch.h"
#include "tests/support/diagram.h"

namespace tobi {
namespace {

// Whether Black can capture the stone at `target`. It lists every position that can be reached, and
// works backwards from the captures; endless play is no capture. Where `own` is the target, it asks
// instead whether White can make it pass-alive.
class ExhaustiveSearch {
 public:
  // In a race, it must do so before it loses the stone at `own`.
  ExhaustiveSearch(const PointSet& space, Point target, Point own = kNoPoint)
      : space_(convert<9>(space)),
        target_(Grid<9>::point(GameGrid::vertex(target))),
        own_(own == kNoPoint ? kNoPoint : Grid<9>::point(GameGrid::vertex(own))),
        seeker_(own == target ? Color::kWhite : Color::kBlack) {}

  // `threats` are Black's, or if negative White's. Nothing if there are too many positions.
  std::optional<bool> seeker_wins(const GameBoard& start, Color mover, int threats) {
    constexpr std::size_t kMostPositions = 1500;
    add(Board<9>(start), mover, threats, false);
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
        const bool wins = state.mover == seeker_ ? std::ranges::any_of(state.next, is_won)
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
    int threats;
    bool threats_expire;  // The seeker has passed, so if the other does, its threats are gone.
    bool is_won;
    std::vector<std::size_t> next;
  };

  std::size_t add(const Board<9>& board, Color mover, int threats, bool threats_expire) {
    const auto [known, is_new] = numbers_.try_emplace(
        {board.hash(), mover, board.ko_point(mover), threats, threats_expire}, states_.size());
    if (is_new) {
      const bool is_won = own_ == target_ ? pass_alive_stones(board, seeker_).test(target_)
                                          : board.cell(target_) == Cell::kEmpty;
      states_.push_back({board, mover, threats, threats_expire, is_won, {}});
    }
    return known->second;
  }

  void expand(std::size_t number) {
    const State state = states_[number];
    const auto follow = [&](const Board<9>& board, int threats, bool threats_expire) {
      const std::size_t next = add(board, opponent(state.mover), threats, threats_expire);
      states_[number].next.push_back(next);
    };
    if (state.is_won) {
      return;
    }
    if (own_ != kNoPoint && state.board.cell(own_) == Cell::kEmpty) {
      states_[number].next.push_back(number);
      return;
    }
    Board<9> passed = state.board;
    passed.pass();
    follow(passed, state.threats_expire ? 0 : state.threats,
           state.mover == seeker_ && sign(seeker_) * state.threats < 0);
    space_.for_each([&](Point move) {
      const bool retakes = move == state.board.ko_point(state.mover);
      if (retakes ? sign(state.mover) * state.threats > 0 : passed.is_legal(move, state.mover)) {
        Board<9> played = passed;
        played.play(move, state.mover);
        follow(played, state.threats - (retakes ? sign(state.mover) : 0), false);
      }
    });
  }

  Bitboard<9> space_;
  Point target_;
  Point own_;
  Color seeker_;
  std::vector<State> states_;
  std::map<std::tuple<std::uint64_t, Color, Point, int, bool>, std::size_t> numbers_;
};

// A white group with a stone at `target`, somewhere in `space`. Nothing if a stone has no liberty.
std::optional<GameBoard> random_shape(const PointSet& wall, const PointSet& space, Point target,
                                      Random& random) {
  std::array<PointSet, 2> stones{wall, PointSet::of(target)};
  (space - stones[1]).for_each([&](Point point) {
    // Mostly white along the wall, and mostly empty in the corner.
    const std::uint32_t draw = random.below(10);
    if (draw < (wall.adjacent().test(point) ? 9U : 4U)) {
      stones[draw <= 1 ? 0 : 1].set(point);
    }
  });
  const GameBoard board(6, stones[0], stones[1]);
  bool is_legal = true;
  space.for_each([&](Point point) { is_legal &= board.liberty_count(point) > 0; });
  return is_legal ? std::optional(board) : std::nullopt;
}

constexpr std::string_view kWalledCorner = R"(
    . X . X . X
    X X X X X X
    X X X X X X
    . . . . X X
    . . . . X .
    . . . . X X)";

TEST_CASE("Proofs of two eyes agree with exhaustive search, against ko threats") {
  const Game frame = game_from_diagram(kWalledCorner);
  const PointSet space = points("A1 B1 C1 D1 A2 B2 C2 D2 A3 B3 C3 D3");
  const Point target = GameGrid::point(at("C2"));
  Random random(15);
  std::array left_to_check{40, 40};  // Without eyes, and with them.
  for (int shapes = 0; std::ranges::max(left_to_check) > 0; ++shapes) {
    REQUIRE(shapes < 5000);
    const auto board = random_shape(frame.board().stones(Color::kBlack), space, target, random);
    if (!board) {
      continue;
    }
    const Color mover = kColors[random.below(2)];
    CAPTURE(to_vertices(board->stones(Color::kBlack) & space),
            to_vertices(board->stones(Color::kWhite)), index(mover));
    Prover prover(*board, {space, pass_alive_stones(*board, Color::kBlack)},
                  {LocalGoal::Kind::kTwoEyes, Color::kWhite, target}, 1 << 22);
    Budget budget(1'000'000);
    const bool lives = prover.seeker_wins({mover, {}, -Prover::kManyThreats}, true, budget).value();
    int& left = left_to_check[lives ? 1 : 0];
    if (const auto expected = left > 0 ? ExhaustiveSearch(space, target, target)
                                             .seeker_wins(*board, mover, Prover::kManyThreats)
                                       : std::nullopt) {
      CHECK(*expected == lives);
      --left;
    }
  }
}

TEST_CASE("Proofs agree with exhaustive search on random enclosed shapes, whoever has ko threats") {
  const Game frame = game_from_diagram(kWalledCorner);
  const PointSet space = points("A1 B1 C1 D1 A2 B2 C2 D2 A3 B3 C3 D3");
  const Point target = GameGrid::point(at("C2"));
  Random random(14);
  std::array left_to_check{35, 10, 35};  // Alive, ko and dead.
  for (int shapes = 0; std::ranges::max(left_to_check) > 0; ++shapes) {
    REQUIRE(shapes < 5000);
    const auto board = random_shape(frame.board().stones(Color::kBlack), space, target, random);
    if (!board) {
      continue;
    }
    const Color mover = kColors[random.below(2)];
    CAPTURE(to_vertices(board->stones(Color::kBlack) & space),
            to_vertices(board->stones(Color::kWhite)), index(mover));
    const auto new_prover = [&] {
      return Prover(*board, {space, pass_alive_stones(*board, Color::kBlack)},
                    {LocalGoal::Kind::kCapture, Color::kBlack, target}, 1 << 22);
    };
    // This one gives all the answers, so that each draws on the proofs before it.
    Prover prover = new_prover();
    const int first = random.below(2) == 0 ? Prover::kManyThreats : -Prover::kManyThreats;
    std::map<int, bool> wins;
    for (const int threats : {first, -first, 0}) {
      Budget budget(1'000'000);
      wins[threats] = prover.seeker_wins({mover, {}, threats}, true, budget).value();
      CHECK((new_prover().seeker_wins({mover, {}, threats}, true, budget) == wins[threats]));
    }
    int& left = left_to_check[(wins[first] ? 1 : 0) + (wins[-first] ? 1 : 0)];
    const auto could_check = [&](const auto& proven) {
      CAPTURE(proven.first);
      const auto expected =
          ExhaustiveSearch(space, target).seeker_wins(*board, mover, proven.first);
      CHECK(expected.value_or(proven.second) == proven.second);
      return expected.has_value();
    };
    left -= left > 0 && std::ranges::all_of(wins, could_check) ? 1 : 0;
  }
}

TEST_CASE("Proofs of races agree with exhaustive search") {
  const Game frame = game_from_diagram(R"(
    . X . X O . O .
    X X X X O O O O
    X X X X O O O O
    X X X X O O O O
    X X X X O O O O
    X X X X O O O O
    X . . . . . . O
    X . . . . . . O)");
  const PointSet space = points("B1 C1 D1 E1 F1 G1 B2 C2 D2 E2 F2 G2");
  const Point white = GameGrid::point(at("D2"));
  const Point black = GameGrid::point(at("E2"));
  Random random(3);
  std::array left_to_check{15, 15};
  for (int shapes = 0; std::ranges::max(left_to_check) > 0; ++shapes) {
    REQUIRE(shapes < 5000);
    std::array stones{frame.board().stones(Color::kBlack), frame.board().stones(Color::kWhite)};
    const PointSet walls = stones[0] | stones[1];
    space.for_each([&](Point point) {
      if (point == white || point == black || random.below(2) == 0) {
        stones[GameGrid::vertex(point).x < 4 ? 1 : 0].set(point);
      }
    });
    const GameBoard board(8, stones[0], stones[1]);
    if (board.liberty_count(white) == 0 || board.liberty_count(black) == 0 ||
        std::ranges::any_of(to_vertices(space), [&](Vertex vertex) {
          return board.liberty_count(GameGrid::point(vertex)) == 0;
        })) {
      continue;
    }
    const Color mover = kColors[random.below(2)];
    CAPTURE(to_vertices(space - board.empty()), index(mover));
    if (const auto expected = ExhaustiveSearch(space, white, black).seeker_wins(board, mover, 0)) {
      Budget budget(1'000'000);
      Prover prover(board, {space, walls}, {LocalGoal::Kind::kCapture, Color::kBlack, white, black},
                    1 << 22);
      CHECK((prover.seeker_wins({mover}, true, budget) == expected));
      --left_to_check[*expected ? 1 : 0];
    }
  }
}

TEST_CASE("When the proof overturns an estimate, its line shows the first move refuted") {
  const Game game = game_from_diagram(R"(
    . X . X . X
    X X X X X X
    X X X X X X
    X X X X X X
    O O O O O O
    O . . . . O)");
  const GameBoard& board = game.board();
  const LifeQuestion question{LifeGoal::kLife, Color::kBlack, at("A2"), {}};
  const PointSet group = board.stones(Color::kWhite);
  const ProofScope scope{group | points("B1 C1 D1 E1"), board.stones(Color::kBlack)};
  LifeAnswer answer{question, group, {LifeOutcome::kDead}, {}, {at("C1"), at("B1"), at("D1")}, {}};
  Budget budget(100'000);
  QuestionProver prover(board, question, group, scope, 1 << 22, {});
  REQUIRE(prover.settle(answer, budget));
  answer.line = prover.corrected(answer.line, budget);
  CHECK(answer.fate.outcome == LifeOutcome::kAlive);
  REQUIRE(answer.line.size() >= 2);
  CHECK(answer.line[0] == at("C1"));
  CHECK(answer.line[1] == at("D1"));
}

}  // namespace
}  // namespace tobi
