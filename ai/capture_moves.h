#pragma once

#include <algorithm>
#include <vector>

#include "rules/board.h"

namespace tobi {

struct CaptureMove {
  Point point = kPass;
  int promise = 0;  // Higher is tried first.
  int cost = 0;     // How much of the attacker's depth the move uses up.
};

// The moves worth reading in a fight over one chain, the target.
template <int N>
class CaptureMoves {
 public:
  using Points = Bitboard<N>;

  CaptureMoves(const Board<N>& board, Point target)
      : board_(board),
        defender_(color_of(board.cell(target))),
        attacker_(opponent(defender_)),
        target_(target),
        liberty_count_(board.liberty_count(target)),
        empty_(board.empty()),
        liberties_(board.liberties(target)),
        around_(board.chain_stones(target).adjacent()),
        beyond_(liberties_.adjacent()) {}

  // `last` is the defender's last move.
  std::vector<CaptureMove> attacks(Point last, int depth) const {
    std::vector<CaptureMove> moves;
    Points seen;
    const auto add = [&](const Points& points, int cost, int bonus) {
      if (cost > depth) {
        return;
      }
      (points - seen).for_each([&](Point point) {
        if (!board_.is_suicide(point, attacker_)) {
          moves.push_back({point, attack_promise(point) + bonus, cost});
        }
      });
      seen |= points;
    };
    const int direct = direct_cost();
    if (direct == 0) {
      add(liberties_, 0, 0);
    }
    add(answers_to(last), 1, 10);
    add(liberties_, direct, 0);
    if (direct + 2 <= depth) {
      add(rescues(around_, 1) | approaches(), direct + 2, 5);
      add(beyond_ & empty_, direct + 3, 0);
      add(rescues(around_, 2) | liberties_of(defender_, beyond_, 2), direct + 3, 0);
    }
    if (direct + 6 <= depth) {
      add(rescues(around_, liberty_count_) | rescues(beyond_ | allies().adjacent(), 2) |
              liberties_of(defender_, beyond_, 3),
          direct + 6, -5);
    }
    return sorted(moves);
  }

  // What a move costs that is tried only because it refuted another attack.
  int key_point_cost() const { return direct_cost() + 4; }

  std::vector<CaptureMove> defenses() const {
    Points points = liberties_ | liberties_of(attacker_, around_, 1);
    if (liberty_count_ > 1) {
      const Points second = beyond_ & empty_;
      const Points outskirts = beyond_ | allies().adjacent();
      const Points guards = chains_of(attacker_, around_, liberty_count_ + 1);
      points |= second | (guards.adjacent() & empty_) | liberties_of(attacker_, outskirts, 2) |
                rescues_of(defender_, beyond_ | guards.adjacent(), 2) |
                liberties_of(defender_, beyond_, 4);
      if (1) {
        points |= second.adjacent() & empty_;
      }
    } else {
      points |= sacrifices();
    }
    std::vector<CaptureMove> moves;
    points.for_each([&](Point point) {
      if (!board_.is_suicide(point, defender_)) {
        moves.push_back({point, defense_promise(point), 0});
      }
    });
    return sorted(moves);
  }

  // Where one more stone of the defender's would change the fight at once.
  Points tender_points() const {
    return liberties_ | liberties_of(attacker_, around_ | beyond_, 2);
  }

  bool has_two_eyes() const {
    return (liberties_ - (board_.on_board() - board_.chain_stones(target_)).adjacent()).count() >=
           2;
  }

 private:
  static std::vector<CaptureMove> sorted(std::vector<CaptureMove>& moves) {
    std::sort(moves.begin(), moves.end(), [](const CaptureMove& a, const CaptureMove& b) {
      return a.promise != b.promise ? a.promise > b.promise : a.point < b.point;
    });
    return std::move(moves);
  }

  // An atari is free, so that a ladder is read to its end at any depth.
  int direct_cost() const { return liberty_count_ <= 2 ? 0 : liberty_count_ == 3 ? 2 : 4; }

  // The liberties of the chains of `color` that enter `area` and have at most `limit` of them.
  Points liberties_of(Color color, const Points& area, int limit) const {
    Points result;
    (area & board_.stones(color)).for_each([&](Point stone) {
      if (board_.liberty_count(stone) <= limit) {
        result |= board_.liberties(stone);
      }
    });
    return result;
  }

  // The stones of those chains.
  Points chains_of(Color color, const Points& area, int limit) const {
    Points result;
    (area & board_.stones(color)).for_each([&](Point stone) {
      if (board_.liberty_count(stone) <= limit && !result.test(stone)) {
        result |= board_.chain_stones(stone);
      }
    });
    return result;
  }

  // Moves that help those chains: extending them, and attacking weaker neighbours.
  Points rescues_of(Color color, const Points& area, int limit) const {
    const Points beside = chains_of(color, area, limit).adjacent();
    return (beside & empty_) | liberties_of(opponent(color), beside, std::min(limit, 2));
  }
  Points rescues(const Points& area, int limit) const { return rescues_of(attacker_, area, limit); }

  // The chains that the target can join in one move.
  Points allies() const { return chains_of(defender_, beyond_, Board<N>::kManyLiberties); }

  // Replies to an atari or a throw-in. They are cheap, or forcing moves would hide a capture.
  Points answers_to(Point last) const {
    if (last == kPass) {
      return {};
    }
    const Points stone = Points::of(last);
    return rescues(stone.adjacent(), 1) | liberties_of(defender_, stone, 1);
  }

  // Moves that prepare to fill a liberty where a stone would now be captured.
  Points approaches() const {
    Points result;
    liberties_.for_each([&](Point liberty) {
      const Points left = liberties_after(liberty, attacker_);
      if (left.count() <= 1) {
        const Points beside = Points::of(liberty).adjacent();
        result |= left | liberties_of(defender_, beside, 2) |
                  liberties_of(defender_, chains_of(attacker_, beside, 2).adjacent(), 1);
      }
    });
    return result;
  }

  // A lone stone in atari is safe if taking it becomes a snapback.
  Points sacrifices() const {
    if (board_.chain_size(target_) > 1) {
      return {};
    }
    const Points left = liberties_after(liberties_.first(), attacker_);
    return left.count() == 1 ? left : Points{};
  }

  // Leaves out the liberties that captures would give.
  Points liberties_after(Point point, Color color) const {
    Points result;
    for (const int side : Grid<N>::kSides) {
      if (board_.cell(point + side) == Cell::kEmpty) {
        result.set(point + side);
      } else if (board_.cell(point + side) == stone_of(color)) {
        result |= board_.liberties(point + side);
      }
    }
    result.reset(point);
    return result;
  }

  // What a move does for `color` in any fight: capturing, giving atari, and keeping out of it.
  int tactical_promise(Point point, Color color) const {
    const int liberties = liberties_after(point, color).count();
    int promise = 0;
    bool captures = false;
    for (const int side : Grid<N>::kSides) {
      const int count = board_.liberty_count(point + side);
      if (board_.cell(point + side) == stone_of(opponent(color))) {
        captures |= count == 1;
        promise += count == 2 ? 5 : count == 3 ? 2 : 0;
      } else if (count < liberties) {
        promise += count == 1 ? 15 : count == 2 ? 4 : 0;
      }
    }
    if (captures) {
      return promise + 20;
    }
    return promise + (liberties == 1 ? -15 : std::min(liberties, 4));
  }

  // The liberties that the target would gain by extending to its liberty `point`.
  int gain(Point point) const {
    return std::min(liberties_after(point, defender_).count() - liberty_count_, 3);
  }

  int liberties_beside(Point point) const {
    return static_cast<int>(
        std::count_if(Grid<N>::kSides.begin(), Grid<N>::kSides.end(), [&](int side) {
          return board_.cell(point + side) == Cell::kEmpty && liberties_.test(point + side);
        }));
  }

  int attack_promise(Point point) const {
    return tactical_promise(point, attacker_) +
           (liberties_.test(point) ? 15 + 6 * gain(point) : 5 * liberties_beside(point));
  }

  int defense_promise(Point point) const {
    int promise = tactical_promise(point, defender_) +
                  (liberties_.test(point) ? 8 + 10 * gain(point) : 4 * liberties_beside(point));
    for (const int side : Grid<N>::kSides) {
      if (board_.cell(point + side) == stone_of(attacker_) &&
          board_.liberty_count(point + side) <= liberty_count_ &&
          (board_.chain_stones(point + side) & around_).any()) {
        promise += 20 / board_.liberty_count(point + side);
      }
    }
    return promise;
  }

  const Board<N>& board_;
  Color defender_;
  Color attacker_;
  Point target_;
  int liberty_count_;
  Points empty_;
  Points liberties_;
  Points around_;  // Beside the target's stones.
  Points beyond_;  // Beside its liberties.
};

}  // namespace tobi
