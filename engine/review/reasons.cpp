#include "engine/review/reasons.h"

#include <algorithm>

#include "ai/capture_reader.h"
#include "engine/text/text.h"

namespace tobi {
namespace {

// On a scale from -1 to 1: how far a chain's ownership must have dropped for it to be the cause.
constexpr float kLeastDrop = 0.5F;
constexpr int kNodesToRead = 20'000;

std::string stones_text(const PointSet& stones) {
  const std::string place = to_string(GameGrid::vertex(stones.first()));
  return stones.count() == 1 ? "the stone at " + place
                             : "the " + counted(stones.count(), "stone") + " at " + place;
}

GameBoard board_after(const ReviewedGame& game, std::size_t number) {
  Game position = game.before(number);
  position.play(game.move(number));
  return position.board();
}

// Looks for a tactical fact on the board that accounts for one move's loss.
class Explainer {
 public:
  Explainer(const ReviewedGame& game, std::size_t number, const MoveReview& review)
      : game_(game),
        number_(number),
        review_(review),
        move_(game.move(number)),
        point_(GameGrid::point(move_.vertex)),
        before_(game.before(number).board()),
        after_(board_after(game, number)) {}

  std::string explain() const {
    for (const auto reason :
         {&Explainer::runs_in_ladder, &Explainer::leaves_in_atari, &Explainer::misses_capture,
          &Explainer::puts_in_atari, &Explainer::chases_in_vain, &Explainer::allows_capture,
          &Explainer::lets_group_die}) {
      if (std::string text = (this->*reason)(); !text.empty()) {
        return text;
      }
    }
    return "";
  }

 private:
  std::string runs_in_ladder() const {
    return runs_into_ladder(before_, move_) ? "It runs in a ladder that cannot be escaped." : "";
  }

  std::string leaves_in_atari() const {
    for (const PointSet& chain : chains_at_stake(move_.color)) {
      const Point stone = chain.first();
      if (before_.liberty_count(stone) == 1 && after_.liberty_count(stone) == 1 &&
          can_save(stone)) {
        return "It leaves " + stones_text(chain) + " in atari.";
      }
    }
    return "";
  }

  std::string misses_capture() const {
    for (const PointSet& chain : chains_at_stake(opponent(move_.color))) {
      if (is_better_move_last_liberty(chain)) {
        return "It misses the capture of " + stones_text(chain) + '.';
      }
    }
    return "";
  }

  std::string puts_in_atari() const {
    const bool is_self_atari =
        point_ != kPass && after_.liberty_count(point_) == 1 && after_.chain_size(point_) > 1;
    return is_self_atari
               ? "It puts " + counted(after_.chain_size(point_), "stone") + " of its own in atari."
               : "";
  }

  // An atari after which the chain gets two liberties, as in a ladder, and yet escapes.
  std::string chases_in_vain() const {
    std::string text;
    if (point_ == kPass) {
      return text;
    }
    for (const int side : GameGrid::kSides) {
      const Point stone = point_ + side;
      if (after_.cell(stone) == stone_of(opponent(move_.color)) &&
          after_.liberty_count(stone) == 1 &&
          review_.after.best_line.front() == GameGrid::vertex(after_.liberties(stone).first()) &&
          outruns_ladder(after_, GameGrid::vertex(stone))) {
        text = "It chases " + stones_text(after_.chain_stones(stone)) + " in a ladder that fails.";
      }
    }
    return text;
  }

  std::string allows_capture() const {
    for (const PointSet& chain : chains_at_stake(move_.color)) {
      if (after_.cell(chain.first()) == Cell::kEmpty) {
        continue;
      }
      const Reading attack = read_attack(after_, GameGrid::vertex(chain.first()), kNodesToRead);
      if (attack.result == ReadResult::kSucceeds && !attack.move.is_pass() &&
          can_save(chain.first())) {
        return "It lets " + stones_text(chain) + " be captured, starting at " +
               to_string(attack.move) + '.';
      }
    }
    return "";
  }

  std::string lets_group_die() const {
    for (const PointSet& chain : chains_at_stake(move_.color)) {
      const std::string group = "The group at " + to_string(GameGrid::vertex(chain.first()));
      if (const std::optional<std::size_t> capture = captured_at(chain.first())) {
        return group + " dies: it is captured at move " + std::to_string(*capture + 1) + '.';
      }
      const FinalCount& count = game_.count();
      if (count.is_finished() &&
          count.status(GameGrid::vertex(chain.first())) == PointStatus::kDead) {
        return group + " dies: it is dead when the game ends.";
      }
    }
    return "";
  }

  bool can_save(Point stone) const {
    return read_defense(before_, GameGrid::vertex(stone), kNodesToRead).result ==
           ReadResult::kSucceeds;
  }

  std::optional<std::size_t> captured_at(Point stone) const {
    GameBoard board = after_;
    for (std::size_t later = number_ + 1; later < game_.length(); ++later) {
      const Move move = game_.move(later);
      if (!move.vertex.is_pass() && board.cell(GameGrid::point(move.vertex)) == Cell::kEmpty) {
        board.play(GameGrid::point(move.vertex), move.color);
      }
      if (board.cell(stone) == Cell::kEmpty) {
        return later;
      }
    }
    return std::nullopt;
  }

  bool is_better_move_last_liberty(const PointSet& chain) const {
    const Point better = GameGrid::point(review_.before.best_line.front());
    return better != kPass && before_.liberties(chain.first()) == PointSet::of(better);
  }

  // The chains of `color` whose prospects this move turned against the mover, or which the better
  // move would have saved or taken. Largest first.
  std::vector<PointSet> chains_at_stake(Color color) const {
    std::vector<PointSet> chains;
    before_.stones(color).for_each_region([&](const PointSet& chain) {
      const int place = GameGrid::vertex(chain.first()).index(before_.size());
      const auto mover_sign = static_cast<float>(sign(move_.color));
      const float then = mover_sign * review_.before.ownership[place];
      const float now = mover_sign * review_.after.ownership[place];
      if (then - now > kLeastDrop || is_better_move_last_liberty(chain)) {
        chains.push_back(chain);
      }
    });
    std::stable_sort(chains.begin(), chains.end(),
                     [](const PointSet& a, const PointSet& b) { return a.count() > b.count(); });
    return chains;
  }

  const ReviewedGame& game_;
  std::size_t number_;
  const MoveReview& review_;
  Move move_;
  Point point_;
  GameBoard before_;
  GameBoard after_;
};

}  // namespace

std::string explain_mistake(const ReviewedGame& game, std::size_t number,
                            const MoveReview& review) {
  return Explainer(game, number, review).explain();
}

}  // namespace tobi
