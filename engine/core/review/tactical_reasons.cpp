#include <algorithm>

#include "ai/capture_reader.h"
#include "engine/core/review/affected_area.h"
#include "engine/core/review/parameters.h"
#include "engine/core/review/reasons.h"
#include "engine/core/text/text.h"

namespace tobi {
namespace {

class TacticalReader {
 public:
  TacticalReader(const GameBoard& before, Move move, const MoveReview& review,
                 const PointSet& stake)
      : review_(review),
        stake_(stake),
        move_(move),
        point_(GameGrid::point(move.vertex)),
        before_(before),
        after_(board_after(before, move)),
        after_better_(board_after(before, {move.color, review.better()})) {}

  Reason read() const {
    for (const auto find : {&TacticalReader::runs_in_ladder, &TacticalReader::leaves_in_atari,
                            &TacticalReader::misses_capture, &TacticalReader::puts_in_atari,
                            &TacticalReader::chases_in_vain, &TacticalReader::allows_capture,
                            &TacticalReader::allows_escape}) {
      if (Reason reason = (this->*find)(); !reason.text.empty()) {
        return reason;
      }
    }
    return {};
  }

 private:
  Reason runs_in_ladder() const {
    if (point_ == kPass || !runs_into_ladder(before_, move_)) {
      return {};
    }
    return {"It runs in a ladder that cannot be escaped.", after_.chain_stones(point_)};
  }

  Reason leaves_in_atari() const {
    for (const PointSet& chain : chains_at_stake(move_.color)) {
      const Point stone = chain.first();
      if (before_.liberty_count(stone) == 1 && after_.liberty_count(stone) == 1 &&
          is_safe_after_better(chain)) {
        return {"It leaves " + stones_text(chain) + " in atari.", chain};
      }
    }
    return {};
  }

  Reason misses_capture() const {
    for (const PointSet& chain : chains_at_stake(opponent(move_.color))) {
      if (after_better_.cell(chain.first()) == Cell::kEmpty) {
        return {"It misses the capture of " + stones_text(chain) + '.', chain};
      }
    }
    return {};
  }

  Reason puts_in_atari() const {
    if (point_ == kPass || after_.cell(point_) == Cell::kEmpty ||
        after_.liberty_count(point_) > 1 || after_.chain_size(point_) == 1 ||
        !is_at_stake(after_.chain_stones(point_))) {
      return {};
    }
    return {"It puts " + counted(after_.chain_size(point_), "stone") + " of its own in atari.",
            after_.chain_stones(point_)};
  }

  // An atari after which the chain gets two liberties, as in a ladder, and yet escapes.
  Reason chases_in_vain() const {
    for (const int side : GameGrid::kSides) {
      const Point stone = point_ + side;
      if (point_ != kPass && after_.cell(stone) == stone_of(opponent(move_.color)) &&
          after_.liberty_count(stone) == 1 &&
          review_.after.best_line.front() == GameGrid::vertex(after_.liberties(stone).first()) &&
          outruns_ladder(after_, GameGrid::vertex(stone))) {
        const PointSet chain = after_.chain_stones(stone);
        return {"It chases " + stones_text(chain) + " in a ladder that fails.", chain};
      }
    }
    return {};
  }

  Reason allows_capture() const {
    for (const PointSet& chain : chains_at_stake(move_.color)) {
      const Reading attack =
          read_attack(after_, GameGrid::vertex(chain.first()), kReview.nodes_to_read);
      if (attack.result == ReadResult::kSucceeds && !attack.move.is_pass() &&
          is_safe_after_better(chain)) {
        return {"It lets " + stones_text(chain) + " be captured, starting at " +
                    to_string(attack.move) + '.',
                chain};
      }
    }
    return {};
  }

  Reason allows_escape() const {
    for (const PointSet& chain : chains_at_stake(opponent(move_.color))) {
      const Vertex stone = GameGrid::vertex(chain.first());
      if (read_defense(after_better_, stone, kReview.nodes_to_read).result == ReadResult::kFails &&
          escapes(read_defense(after_, stone, kReview.nodes_to_read), ReadResult::kSucceeds,
                  review_.after, chain)) {
        return {"It misses the chance to catch " + stones_text(chain) + '.', chain};
      }
    }
    return {};
  }

  // A read that ran out of positions shows nothing, so the search must then vouch for the stones.
  bool escapes(const Reading& reading, ReadResult if_safe, const Assessment& assessment,
               const PointSet& chain) const {
    const Color owner = color_of(after_.cell(chain.first()));
    return reading.result == if_safe &&
           (!reading.is_cut_short || mean_ownership(owner, assessment.ownership, chain,
                                                    before_.size()) > kReview.settled_ownership);
  }

  bool is_safe_after_better(const PointSet& chain) const {
    return escapes(
        read_attack(after_better_, GameGrid::vertex(chain.first()), kReview.nodes_to_read),
        ReadResult::kFails, *review_.after_better, chain);
  }

  bool is_at_stake(const PointSet& chain) const {
    const auto held = [&](const Assessment& assessment) {
      return mean_ownership(move_.color, assessment.ownership, chain, before_.size());
    };
    return (chain & stake_).any() &&
           held(*review_.after_better) - held(review_.after) > kReview.least_drop;
  }

  // Those that the move leaves on the board. Largest first.
  std::vector<PointSet> chains_at_stake(Color color) const {
    std::vector<PointSet> chains;
    (before_.stones(color) & after_.stones(color)).for_each_region([&](const PointSet& chain) {
      if (is_at_stake(chain)) {
        chains.push_back(chain);
      }
    });
    std::stable_sort(chains.begin(), chains.end(),
                     [](const PointSet& a, const PointSet& b) { return a.count() > b.count(); });
    return chains;
  }

  const MoveReview& review_;
  const PointSet& stake_;
  Move move_;
  Point point_;
  const GameBoard& before_;
  GameBoard after_;
  GameBoard after_better_;
};

}  // namespace

Reason tactical_reason(const GameBoard& before, Move move, const MoveReview& review,
                       const PointSet& stake) {
  return TacticalReader(before, move, review, stake).read();
}

std::string stones_text(const PointSet& stones) {
  const std::string place = to_string(GameGrid::vertex(stones.first()));
  return stones.count() == 1 ? "the stone at " + place
                             : "the " + counted(stones.count(), "stone") + " at " + place;
}

GameBoard board_after(GameBoard board, Move move) {
  if (move.vertex.is_pass()) {
    board.pass();
  } else {
    board.play(GameGrid::point(move.vertex), move.color);
  }
  return board;
}

}  // namespace tobi
