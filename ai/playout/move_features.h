#pragma once

#include "ai/playout/position.h"
#include "ai/tactics/ladder.h"

namespace tobi {

// Where each group of learned prior weights starts. A move has one feature of most groups, and its
// prior is a softmax over their sums.
struct PriorFeatures {
  static constexpr int kBlockCodes = 1 << 12;  // Six cells.
  static constexpr int kLines = 7;
  static constexpr int kDistances = 8;
  static constexpr int kSizes = 5;
  static constexpr int kLiberties = 6;

  static constexpr int kPattern = 0;
  static constexpr int kPatternBesideLastMove = kPattern + PatternClasses::kCount;
  static constexpr int kSideBlock = kPatternBesideLastMove + PatternClasses::kCount;
  static constexpr int kCornerBlock = kSideBlock + kBlockCodes;
  static constexpr int kPlace = kCornerBlock + kBlockCodes;
  static constexpr int kLastMove = kPlace + 3 * 3 * kLines * kLines;
  static constexpr int kOwnLastMove = kLastMove + 3 * kDistances * kDistances;
  static constexpr int kContact = kOwnLastMove + 3 * kDistances * kDistances;
  static constexpr int kCapture = kContact + kLiberties * kLiberties * kLiberties;
  static constexpr int kEscape = kCapture + 2 * kSizes;
  static constexpr int kAtari = kEscape + 4 * kSizes;
  static constexpr int kSelfAtari = kAtari + 2 * kSizes;
  static constexpr int kReply = kSelfAtari + kSelfAtariKinds;
  static constexpr int kCount = kReply + kReplyKinds;
};

// Describes the moves of one position.
template <int N>
class MoveFeatures {
 public:
  explicit MoveFeatures(const Position<N>& position)
      : position_(position), board_(position.board()), mover_(position.to_move()) {
    position.for_each_reply([&](int kind, const Bitboard<N>& points) {
      points.for_each([&](Point point) { reply_kinds_[point] |= 1U << kind; });
    });
    const int area = board_.size() * board_.size();
    const int stones = area - board_.empty().count();
    size_band_ = static_cast<int>(board_.size() > 10) + static_cast<int>(board_.size() > 15);
    phase_ = static_cast<int>(stones * 16 > area) + static_cast<int>(stones * 3 > area);
  }

  // Calls `add` with each feature of a legal move.
  template <typename Add>
  void describe(Point point, Add add) const {
    const Pattern pattern = seen_by(position_.patterns()[point], mover_);
    const int pattern_class = classes_.class_of(pattern);
    add(Features::kPattern + pattern_class);
    describe_blocks(point, add);

    const Vertex vertex = Grid<N>::vertex(point);
    const int far = board_.size() - 1;
    add(Features::kPlace + (size_band_ * 3 + phase_) * Features::kLines * Features::kLines +
        pair_code(std::min(vertex.x, far - vertex.x), std::min(vertex.y, far - vertex.y),
                  Features::kLines));
    if (position_.last_move() >= 0) {
      const int distance = distance_code(vertex, position_.last_move());
      add(Features::kLastMove + size_band_ * kDistanceCodes + distance);
      if (distance <= pair_code(1, 1, Features::kDistances)) {
        add(Features::kPatternBesideLastMove + pattern_class);
      }
    }
    if (position_.own_last_move() >= 0) {
      add(Features::kOwnLastMove + size_band_ * kDistanceCodes +
          distance_code(vertex, position_.own_last_move()));
    }

    if ((sides_with(pattern, Cell::kBlack) | sides_with(pattern, Cell::kWhite)) != 0) {
      describe_contact(point, add);
    }
    for (std::uint32_t kinds = reply_kinds_[point]; kinds != 0; kinds &= kinds - 1) {
      add(Features::kReply + std::countr_zero(kinds));
    }
  }

 private:
  using Features = PriorFeatures;
  static constexpr int kDistanceCodes = Features::kDistances * Features::kDistances;

  // The same for (a, b) and (b, a).
  static int pair_code(int a, int b, int range) {
    return std::min(std::max(a, b), range - 1) * range + std::min(std::min(a, b), range - 1);
  }

  static int distance_code(Vertex from, Point point) {
    const Vertex to = Grid<N>::vertex(point);
    return pair_code(std::abs(from.x - to.x), std::abs(from.y - to.y), Features::kDistances);
  }

  static int size_code(int stones) {
    return std::min<int>(std::bit_width(static_cast<unsigned>(stones - 1)), Features::kSizes - 1);
  }

  // Two cells on a mirror axis and two on each side of it, in one code for both mirror images.
  int block_code(Point point, std::array<int, 2> axis, std::array<int, 2> left,
                 std::array<int, 2> right) const {
    const auto two_cells = [&](std::array<int, 2> steps) {
      // Two steps past the guard column would wrap round to the far side.
      const Cell near = board_.cell(point + steps[0]);
      const Cell far = near == Cell::kEdge ? Cell::kEdge : board_.cell(point + steps[1]);
      return static_cast<int>(
          seen_by(static_cast<Pattern>(near) << 2 | static_cast<Pattern>(far), mover_));
    };
    return two_cells(axis) << 8 | pair_code(two_cells(left), two_cells(right), 16);
  }

  // Eight overlapping blocks cover the 5x5 square round the move.
  template <typename Add>
  void describe_blocks(Point point, Add& add) const {
    constexpr int kUp = Grid<N>::kStride;
    constexpr std::array<std::array<int, 2>, 4> kTurns{
        {{1, kUp}, {kUp, -1}, {-1, -kUp}, {-kUp, 1}}};
    for (const auto& [ahead, left] : kTurns) {
      add(Features::kSideBlock + block_code(point, {ahead, 2 * ahead},
                                            {ahead + left, 2 * ahead + left},
                                            {ahead - left, 2 * ahead - left}));
      add(Features::kCornerBlock + block_code(point, {ahead + left, 2 * (ahead + left)},
                                              {ahead, 2 * ahead + left}, {left, 2 * left + ahead}));
    }
  }

  template <typename Add>
  void describe_contact(Point point, Add& add) const {
    constexpr int kMost = Features::kLiberties - 1;
    const int liberties = std::min(liberties_after(board_, point, mover_).count(), kMost);
    add(Features::kContact +
        (liberties * Features::kLiberties + fewest_liberties(point, mover_)) *
            Features::kLiberties +
        fewest_liberties(point, opponent(mover_)));
    if (liberties == 1) {
      add(Features::kSelfAtari + static_cast<int>(position_.self_atari(point)));
    }
    for_each_chain_beside(board_, point, mover_, 1, [&](Point stone) {
      const bool is_caught =
          !position_.captures(point) && (liberties < 2 || runs_into_ladder(board_, stone));
      add(Features::kEscape + size_code(board_.chain_size(stone)) * 4 + (is_caught ? 2 : 0) +
          (liberties == 2 ? 1 : 0));
    });
    for_each_chain_beside(board_, point, opponent(mover_), 2, [&](Point stone) {
      const int size = size_code(board_.chain_size(stone)) * 2;
      if (board_.liberty_count(stone) == 1) {
        add(Features::kCapture + size + (runs_into_ladder(board_, stone) ? 1 : 0));
      } else {
        add(Features::kAtari + size + (atari_starts_ladder(board_, stone, point) ? 1 : 0));
      }
    });
  }

  // Of the chains of `color` beside the point; 0 if there are none.
  int fewest_liberties(Point point, Color color) const {
    int fewest = Board<N>::kManyLiberties;
    for (const int side : Grid<N>::kSides) {
      const bool counts = board_.cell(point + side) == stone_of(color);
      fewest = std::min(fewest, board_.liberty_count(counts ? point + side : point));
    }
    return fewest == Board<N>::kManyLiberties ? 0 : std::min(fewest, Features::kLiberties - 1);
  }

  const Position<N>& position_;
  const Board<N>& board_;
  const PatternClasses& classes_ = PatternClasses::instance();
  Color mover_;
  std::array<std::uint32_t, Grid<N>::kPoints> reply_kinds_{};  // A bit for each kind.
  int size_band_ = 0;
  int phase_ = 0;
};

}  // namespace tobi
