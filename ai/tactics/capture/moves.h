#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "ai/tactics/capture/neighborhood.h"

namespace tobi {

// A chain with this many liberties counts as safe.
inline constexpr int kSafeLiberties = 5;

struct CaptureMove {
  Point point = kPass;
  // An estimate of the work needed to prove a capture after this move.
  int effort = 0;
  // Effort that the move adds, whatever the search finds after it.
  int toll = 0;
};

// The moves worth reading in a fight over one chain, the target, with first estimates of their
// effort. The numbers only order the search: a poor one costs time, not truth.
template <int N>
class CaptureMoves {
 public:
  using Points = Bitboard<N>;

  CaptureMoves(const Board<N>& board, Point target)
      : board_(board),
        defender_(color_of(board.cell(target))),
        attacker_(opponent(defender_)),
        liberty_count_(board.liberty_count(target)),
        stones_(board.chain_stones(target)),
        liberties_(board.liberties(target)),
        around_(stones_.adjacent()),
        beyond_(liberties_.adjacent()) {}

  // `last` is the defender's last move.
  std::vector<CaptureMove> attacks(Point last) const {
    std::vector<CaptureMove> moves;
    if (has_two_eyes()) {
      return moves;
    }
    Points unlisted = board_.empty();
    const auto add = [&](const Points& points, int toll) {
      (points & unlisted).for_each([&](Point point) {
        if (!board_.is_suicide(point, attacker_)) {
          moves.push_back(attack(point, toll));
        }
      });
      unlisted -= points;
    };
    add(liberties_ | answers_to(last), 0);
    add(rescues(around_, 1) | approaches(), kPreparationToll);
    add(beyond_, kNetToll);
    add(rescues(around_, 2) | liberties_of_weak(board_, defender_, beyond_, 2), kCutToll);
    const Points around_allies = beside_weak(board_, defender_, beyond_, Board<N>::kManyLiberties);
    add(rescues(around_, liberty_count_) | rescues(beyond_ | around_allies, 2) |
            liberties_of_weak(board_, defender_, beyond_, 3),
        kSlowMoveToll);
    return moves;
  }

  // An attack that is tried only because the defender wants to play there.
  CaptureMove key_point(Point point) const { return attack(point, kKeyPointToll); }

  std::vector<CaptureMove> defenses(const Points& points) const {
    std::vector<CaptureMove> moves;
    (points & board_.empty()).for_each([&](Point point) {
      if (!board_.is_suicide(point, defender_)) {
        const int liberties = liberty_count_ + (liberties_.test(point) ? gain(point) : 0);
        moves.push_back({point, scaled(effort_against(liberties), defense_promise(point), 40)});
      }
    });
    return moves;
  }

  // Its toll stands for the defences that are listed only when the pass has failed.
  CaptureMove defenders_pass() const {
    const int effort = effort_against(liberty_count_);
    return {kPass, effort * 13 / 8 + 1, effort};
  }

  // Extending and capturing: all that can help a chain of several stones in atari.
  Points escapes() const { return liberties_ | liberties_of_weak(board_, attacker_, around_, 1); }

  // Where a defender who has `moves` moves to spare could start a counter-attack.
  Points weak_points(int moves) const {
    const Points weak = liberties_ | liberties_of_weak(board_, attacker_, beyond_, 2) |
                        liberties_of_weak(board_, attacker_, around_, moves);
    Points closed;
    weak.for_each([&](Point point) {
      if (board_.is_suicide(point, defender_)) {
        closed.set(point);
      }
    });
    return weak | liberties_of_weak(board_, attacker_, closed.adjacent(), 2);
  }

  // Where one more stone of the defender's could spoil the attacker's move at `point`.
  Points spoilers(Point point) const {
    if (point == kPass) {
      return liberties_;
    }
    const Points stone = Points::of(point);
    const Points left = open_liberties_after(board_, point, attacker_);
    const Points around_victims = beside_weak(board_, defender_, stone.adjacent(), 1);
    return liberties_ | stone | (left.count() <= 2 ? left : Points{}) |
           liberties_of_weak(board_, attacker_, around_victims, 2);
  }

 private:
  static constexpr int kPreparationToll = 5;
  static constexpr int kCutToll = 12;
  static constexpr int kKeyPointToll = 24;
  static constexpr int kNetToll = 46;
  static constexpr int kSlowMoveToll = 100;

  // To capture a chain with so many liberties, the attacker moving first.
  static int effort_against(int liberties) {
    constexpr std::array<int, kSafeLiberties + 1> kEfforts{1, 1, 8, 28, 100, 1000};
    return kEfforts[std::clamp(liberties, 0, kSafeLiberties)];
  }

  // Doubles an effort when `change` is `unit`, and halves it when `change` is minus `unit`.
  static int scaled(int effort, int change, int unit) {
    return 1 + (change >= 0 ? effort * (unit + change) / unit : effort * unit / (unit - change));
  }

  CaptureMove attack(Point point, int toll) const {
    const int left = liberty_count_ - (liberties_.test(point) ? 1 : 0);
    const int effort = left == 0 ? 0 : effort_against(left + 1) * 13 / 8;
    return {point, toll + scaled(effort, 20 - attack_promise(point), 20), toll};
  }

  bool has_two_eyes() const {
    return (liberties_ - (board_.on_board() - stones_).adjacent()).count() >= 2;
  }

  // Moves that help the attacker's weak chains in `area`: extending, and attacking a neighbour.
  Points rescues(const Points& area, int limit) const {
    const Points beside = beside_weak(board_, attacker_, area, limit);
    return beside | liberties_of_weak(board_, defender_, beside, std::min(limit, 2));
  }

  // Replies to an atari or a throw-in.
  Points answers_to(Point last) const {
    if (last == kPass) {
      return {};
    }
    const Points stone = Points::of(last);
    return rescues(stone.adjacent(), 1) | liberties_of_weak(board_, defender_, stone, 1);
  }

  // Moves that prepare to fill a liberty where a stone would now be captured.
  Points approaches() const {
    Points result;
    liberties_.for_each([&](Point liberty) {
      const Points left = open_liberties_after(board_, liberty, attacker_);
      if (left.count() <= 1) {
        const Points beside = Points::of(liberty).adjacent();
        result |=
            left | liberties_of_weak(board_, defender_, beside, 2) |
            liberties_of_weak(board_, defender_, beside_weak(board_, attacker_, beside, 2), 1);
      }
    });
    return result;
  }

  // What a move does for `color` in any fight: capturing, giving atari, and keeping out of it.
  int tactical_promise(Point point, Color color) const {
    // By the liberties of a chain beside the move.
    constexpr std::array kForPressing{0, 0, 3, 2, 0};
    constexpr std::array kForRescuing{0, 15, 4, 0, 0};
    constexpr int kForCapturing = 18;
    constexpr int kForSelfAtari = -15;
    const int liberties = open_liberties_after(board_, point, color).count();
    int promise = 0;
    bool captures = false;
    for (const int side : Grid<N>::kSides) {
      const int count = board_.liberty_count(point + side);
      if (board_.cell(point + side) == stone_of(opponent(color))) {
        captures |= count == 1;
        promise += kForPressing[std::min(count, 4)];
      } else if (count < liberties) {
        promise += kForRescuing[std::min(count, 4)];
      }
    }
    if (captures) {
      return promise + kForCapturing;
    }
    return promise + (liberties == 1 ? kForSelfAtari : std::min(liberties, 4));
  }

  // The liberties that the target would gain by extending to its liberty `point`.
  int gain(Point point) const {
    return std::min(open_liberties_after(board_, point, defender_).count() - liberty_count_, 3);
  }

  int liberties_beside(Point point) const {
    return (Points::of(point).adjacent() & liberties_).count();
  }

  int attack_promise(Point point) const {
    return tactical_promise(point, attacker_) +
           (liberties_.test(point) ? 15 + 6 * gain(point) : 8 * liberties_beside(point));
  }

  int defense_promise(Point point) const {
    int promise = tactical_promise(point, defender_) +
                  (liberties_.test(point) ? 13 + 10 * gain(point) : 2 * liberties_beside(point));
    // A move in a capturing race that the target leads.
    for (const int side : Grid<N>::kSides) {
      const Point neighbor = point + side;
      if (board_.cell(neighbor) == stone_of(attacker_) &&
          board_.liberty_count(neighbor) <= liberty_count_ &&
          (board_.chain_stones(neighbor) & around_).any()) {
        promise += 12 / board_.liberty_count(neighbor);
      }
    }
    return promise;
  }

  const Board<N>& board_;
  Color defender_;
  Color attacker_;
  int liberty_count_;
  Points stones_;
  Points liberties_;
  Points around_;  // Beside the target's stones.
  Points beyond_;  // Beside its liberties.
};

}  // namespace tobi
