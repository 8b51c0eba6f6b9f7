#include "ai/count/weaknesses.h"

#include "ai/life/groups.h"
#include "ai/life/prover.h"
#include "rules/life/benson.h"

namespace tobi {
namespace {

constexpr int kLargestRoomAtRisk = 12;
constexpr int kSmallestLife = 2;
constexpr int kLibertiesAtRisk = 3;
constexpr int kEffortForWeakness = 4'000;
constexpr std::size_t kBytesForWeakness = 1 << 20;

class WeaknessFinder {
 public:
  WeaknessFinder(const Game& game, const FinalCount& count, Color color, Budget& budget)
      : game_(game), board_(game.board()), count_(count), color_(color), budget_(budget) {
    board_.pass();
    living_ = board_.on_board() - board_.empty() - count.territory[0] - count.territory[1];
    at_risk_ = (living_ & board_.stones(color)) - pass_alive_stones(board_, color);
  }

  PointSet find() {
    const PointSet& territory = count_.territory[index(color_)];
    ((living_ & board_.stones(color_)) | territory).for_each_region([&](const PointSet& group) {
      if ((group & territory).count() <= kLargestRoomAtRisk && (group & at_risk_).any()) {
        const PointSet area = within_steps(group, 1, board_.empty());
        ask(group & at_risk_, area, false);
        if ((group & territory).count() > kSmallestLife) {
          ask_about_eyes(group & at_risk_, area);
        }
      }
    });
    // Chains that are short of liberties are asked about together, so that a double attack is seen.
    PointSet weak;
    at_risk_.for_each([&](Point stone) {
      if (board_.chain_size(stone) > 1 && board_.liberty_count(stone) <= kLibertiesAtRisk) {
        weak.set(stone);
      }
    });
    const PointSet open = board_.on_board() - living_;
    whole_chains(board_, within_steps(weak, 2, open)).for_each_region([&](const PointSet& area) {
      ask(area & weak, area, true);
    });
    return defences_;
  }

 private:
  bool is_open_to_question(const PointSet& area) const {
    return !budget_.is_spent() && (area & (count_.defences[index(color_)] | defences_)).none();
  }

  ProofScope scope_of(const PointSet& area) const {
    // Enemy chains in atari, or nearly, may be taken in defence.
    PointSet reach = area;
    (area.adjacent() & board_.stones(opponent(color_))).for_each([&](Point enemy) {
      if (board_.liberty_count(enemy) <= 2) {
        reach |= board_.chain_stones(enemy) | board_.liberties(enemy);
      }
    });
    return {reach, living_ - reach};
  }

  void note_defence(const std::vector<Point>& line) {
    if (!line.empty() && line.front() != kPass) {
      defences_.set(line.front());
    }
  }

  // A seki or a ko would cost the group its territory too.
  void ask_about_eyes(const PointSet& stones, const PointSet& area) {
    if (!is_open_to_question(area)) {
      return;
    }
    Prover prover(board_, {area, living_ - area},
                  {LocalGoal::Kind::kTwoEyes, color_, stones.first(), kNoPoint, stones},
                  kBytesForWeakness);
    Budget share = budget_.at_most(kEffortForWeakness);
    if (prover.seeker_wins({opponent(color_)}, true, share) == false &&
        prover.seeker_wins({color_}, true, share) == true) {
      note_defence(prover.main_line({color_}, true));
    }
  }

  void ask(const PointSet& stones, const PointSet& area, bool needs_every_stone) {
    if (!is_open_to_question(area)) {
      return;
    }
    Prover prover(board_, scope_of(area),
                  {LocalGoal::Kind::kCapture, opponent(color_), stones.first(), kNoPoint, stones,
                   needs_every_stone},
                  kBytesForWeakness);
    Budget share = budget_.at_most(kEffortForWeakness);
    if (prover.seeker_wins({opponent(color_)}, true, share) != true) {
      return;
    }
    const std::vector<Point> attack = prover.main_line({opponent(color_)}, true);
    Budget rest = budget_.at_most(kEffortForWeakness);
    if (!attack.empty() && costs_points(attack) &&
        prover.seeker_wins({color_}, false, rest) == false) {
      note_defence(prover.main_line({color_}, false));
    }
  }

  // Stones can be lost with no harm, as when the captors are taken in turn.
  bool costs_points(const std::vector<Point>& attack) const {
    constexpr double kCostOfDefence = 1;
    Game after = game_;
    for (Color mover = opponent(color_); const Point point : attack) {
      const Move move{mover, GameGrid::vertex(point)};
      if (after.check(move) != Legality::kLegal) {
        return false;
      }
      after.play(move);
      mover = opponent(mover);
    }
    const double lead = final_count(after, budget_.deadline()).black_lead();
    return sign(color_) * (count_.black_lead() - lead) > kCostOfDefence;
  }

  const Game& game_;
  GameBoard board_;
  const FinalCount& count_;
  Color color_;
  Budget& budget_;
  PointSet living_;
  PointSet at_risk_;
  PointSet defences_;
};

}  // namespace

PointSet find_needed_defences(const Game& game, const FinalCount& count, Color color,
                              Budget& budget) {
  return WeaknessFinder(game, count, color, budget).find();
}

}  // namespace tobi
