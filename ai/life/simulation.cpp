#include "ai/life/simulation.h"

#include "ai/playout/playout.h"
#include "ai/playout/priors.h"
#include "rules/board/area.h"
#include "rules/board/size_class.h"

namespace tobi {
namespace {

template <int N>
class SizedSimulation : public Simulation {
 public:
  SizedSimulation(const GameBoard& start, Color mover, std::uint64_t seed)
      : size_(start.size()),
        start_(Board<N>(start), mover, PlayoutPolicy::built_in()),
        position_(start_),
        playout_(seed) {}

  void restart() override {
    position_ = start_;
    moves_.clear();
  }

  void play(Point move) override {
    if (move == ko_point()) {
      // A threat and its answer.
      position_.play(kPass);
      position_.play(kPass);
    }
    position_.play(move == kPass ? kPass : Grid<N>::point(GameGrid::vertex(move)));
    moves_.push_back(move);
  }

  std::array<PointSet, 2> play_out() override {
    playout_.run(position_);
    for (const Point move : playout_.moves()) {
      moves_.push_back(wide(move));
    }
    const auto held = areas(position_.board());
    return {convert<kMaxBoardSize>(held[0]), convert<kMaxBoardSize>(held[1])};
  }

  std::span<const Point> moves() const override { return moves_; }
  Point ko_point() const override { return wide(position_.board().ko_point(position_.to_move())); }
  std::uint64_t hash() const override { return position_.board().hash(); }

  GameBoard board() const override {
    GameBoard result(size_, convert<kMaxBoardSize>(position_.board().stones(Color::kBlack)),
                     convert<kMaxBoardSize>(position_.board().stones(Color::kWhite)));
    if (ko_point() != kNoPoint) {
      result.set_ko(ko_point(), position_.to_move());
    }
    return result;
  }

  std::vector<std::pair<Point, float>> priors(const PointSet& wanted) const override {
    const Bitboard<N> moves = sensible_moves(position_) & convert<N>(wanted);
    std::array<float, 64 * Bitboard<N>::kWords> chances;
    compute_priors(position_, moves, chances);
    std::vector<std::pair<Point, float>> result;
    moves.for_each([&](Point move) { result.emplace_back(wide(move), chances[move]); });
    return result;
  }

 private:
  static Point wide(Point point) {
    return point < 0 ? point : GameGrid::point(Grid<N>::vertex(point));
  }

  int size_;
  Position<N> start_;
  Position<N> position_;
  Playout<N> playout_;
  std::vector<Point> moves_;
};

}  // namespace

std::unique_ptr<Simulation> Simulation::from(const GameBoard& start, Color mover,
                                             std::uint64_t seed) {
  // Each size class is slow to compile, and most fights fit this one.
  constexpr int kUsualClass = with_size_class(13, [](auto n) { return n(); });
  if (start.size() <= kUsualClass) {
    return std::make_unique<SizedSimulation<kUsualClass>>(start, mover, seed);
  }
  return std::make_unique<SizedSimulation<kMaxBoardSize>>(start, mover, seed);
}

}  // namespace tobi
