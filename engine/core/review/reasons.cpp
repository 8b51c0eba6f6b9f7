#include "engine/core/review/reasons.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "ai/life.h"
#include "engine/core/review/affected_area.h"
#include "engine/core/review/parameters.h"
#include "engine/core/text/text.h"

namespace tobi {
namespace {

constexpr LifeLimits kSolverLimits{.seconds = std::nullopt, .effort = 100'000, .memory_mb = 16};

// From this chance on, the solver overrules the search.
constexpr float kSureOfFate = 0.9F;

std::string whole_points(double points) {
  return counted(static_cast<int>(std::lround(points)), "point");
}

class Explainer {
 public:
  Explainer(const ReviewedGame& game, std::size_t number, const MoveReview& review)
      : review_(review),
        move_(game.move(number)),
        enemy_(opponent(move_.color)),
        size_(game.end().size()),
        before_(game.before(number).board()),
        after_(board_after(before_, move_)),
        after_better_(board_after(before_, {move_.color, review.better()})),
        stakes_(stakes_of(move_, review, size_)),
        stake_(stakes_[0]) {}

  Reason explain() const {
    Reason reason = tactical_reason(before_, move_, review_, stake_.points);
    if (2 * stake_.amount < review_.loss) {
      return reason.text.empty() ? two_areas_reason() : reason;
    }
    const PointSet group = group_at_stake();
    // A capture of a few stones does not tell of the whole group that hangs on it.
    if (group.count() >= std::max(kReview.smallest_group, 2 * reason.stake.count())) {
      if (Reason fate = group_reason(group); !fate.text.empty()) {
        reason = {joined(reason.text, fate.text), group | reason.stake};
      }
    }
    if (reason.stake.none() || reason.stake == group) {
      const Reason cut = cut_reason();
      reason = {joined(cut.text, reason.text), cut.stake | reason.stake};
    }
    return reason.text.empty() ? area_reason()
                               : Reason{joined(reason.text, amount_text()), reason.stake};
  }

 private:
  static std::string joined(const std::string& first, const std::string& second) {
    return first + (first.empty() || second.empty() ? "" : " ") + second;
  }

  double held(Color color, const Assessment& assessment, const PointSet& points) const {
    return mean_ownership(color, assessment.ownership, points, size_);
  }

  // Those of one colour, whichever has more.
  PointSet group_at_stake() const {
    std::array<PointSet, 2> groups;
    for (const Color color : kColors) {
      (before_.stones(color) & after_.stones(color)).for_each_region([&](const PointSet& chain) {
        const double swing = held(move_.color, *review_.after_better, chain) -
                             held(move_.color, review_.after, chain);
        if ((chain & stake_.points).any() && swing > kReview.least_swing) {
          groups[index(color)] |= chain;
        }
      });
    }
    return groups[groups[0].count() >= groups[1].count() ? 0 : 1];
  }

  PointSet largest_chain(const PointSet& stones) const {
    PointSet largest;
    stones.for_each_region([&](const PointSet& chain) {
      largest = chain.count() > largest.count() ? chain : largest;
    });
    return largest;
  }

  // With the opponent to move.
  LifeAnswer fate_of(const GameBoard& board, Vertex stone) const {
    if (board.cell(GameGrid::point(stone)) == Cell::kEmpty) {
      LifeAnswer captured;
      captured.fate.outcome = LifeOutcome::kDead;
      captured.is_proven = true;
      return captured;
    }
    return solve(board, {LifeGoal::kLife, enemy_, stone, {}}, kSolverLimits);
  }

  Reason group_reason(const PointSet& group) const {
    const Vertex stone = GameGrid::vertex(largest_chain(group).first());
    const Color owner = color_of(before_.cell(GameGrid::point(stone)));
    const bool is_own = owner == move_.color;
    const double was = held(owner, *review_.after_better, group);
    const double is = held(owner, review_.after, group);
    const std::string name = fmt::format("{}'s group at {} ({})", color_name(owner),
                                         to_string(stone), counted(group.count(), "stone"));
    if (std::max(was, is) > kReview.settled_ownership &&
        std::min(was, is) < kReview.settled_ownership) {
      const LifeAnswer played = fate_of(after_, stone);
      const LifeAnswer better = fate_of(after_better_, stone);
      const LifeAnswer& living = is_own ? better : played;
      const LifeAnswer& dying = is_own ? played : better;
      const auto lives = [](const LifeAnswer& answer) {
        return answer.fate.outcome == LifeOutcome::kAlive ||
               answer.fate.outcome == LifeOutcome::kSeki;
      };
      if (lives(living) && dying.fate.outcome == LifeOutcome::kDead &&
          std::min(was, is) < -kReview.settled_ownership) {
        return {fmt::format(fmt::runtime(is_own ? "{} can {}now be killed; {} would have saved it."
                                                : "{} can {}now live; {} would have killed it."),
                            name, played.is_proven ? "" : "probably ", to_string(review_.better())),
                group};
      }
      if ((dying.chance >= kSureOfFate && lives(dying)) ||
          (living.chance >= kSureOfFate && living.fate.outcome == LifeOutcome::kDead)) {
        return {};
      }
    }
    // The stones and the points that they hold must be a fair part of the stake.
    if (6 * group.count() * std::abs(was - is) < stake_.amount) {
      return {};
    }
    const auto percent = [](double ownership) { return 5 * std::lround(10 * (ownership + 1)); };
    return {fmt::format("It {} {}: its chance to live is about {}%, against {}% after {}.",
                        is_own ? "endangers" : "lets off", name, percent(is), percent(was),
                        to_string(review_.better())),
            group};
  }

  Reason cut_reason() const {
    const Vertex reply = review_.after.best_line.front();
    if (const PointSet cut = cut_at(reply, move_.color, after_, after_better_); cut.any()) {
      return {fmt::format("{} can cut at {}, between {}.", color_name(enemy_), to_string(reply),
                          ends_text(cut)),
              cut};
    }
    if (const PointSet cut = cut_at(review_.better(), enemy_, after_better_, after_); cut.any()) {
      return {fmt::format("It misses the cut between {}.", ends_text(cut)), cut};
    }
    return {};
  }

  static std::string ends_text(const PointSet& ends) {
    return to_string(GameGrid::vertex(ends.first())) + " and " +
           to_string(GameGrid::vertex(ends.last()));
  }

  // Two stones of `owner` beside a point, that the solver finds apart on one board and connected on
  // the other. One of them must be at stake.
  PointSet cut_at(Vertex vertex, Color owner, const GameBoard& apart,
                  const GameBoard& connected) const {
    if (vertex.is_pass()) {
      return {};
    }
    const PointSet beside = PointSet::of(GameGrid::point(vertex)).adjacent() & apart.stones(owner) &
                            connected.stones(owner);
    if ((beside & stake_.points).none()) {
      return {};
    }
    const Point first = (beside & stake_.points).first();
    const PointSet others = beside - apart.chain_stones(first);
    if (others.none()) {
      return {};
    }
    const LifeQuestion question{LifeGoal::kConnection, enemy_, GameGrid::vertex(first),
                                GameGrid::vertex(others.first())};
    const auto outcome = [&](const GameBoard& board) {
      return board.chain_id(first) == board.chain_id(others.first())
                 ? LifeOutcome::kConnected
                 : solve(board, question, kSolverLimits).fate.outcome;
    };
    // The cut that is named must itself work, whoever has just played.
    const GameBoard cut = owner == enemy_ ? apart : board_after(apart, {enemy_, vertex});
    LifeQuestion rejoining = question;
    rejoining.mover = owner;
    const bool stands = (cut.stones(owner) & beside) == beside;
    return stands && solve(cut, rejoining, kSolverLimits).fate.outcome == LifeOutcome::kCut &&
                   outcome(connected) == LifeOutcome::kConnected
               ? PointSet::of(first) | PointSet::of(others.first())
               : PointSet{};
  }

  AffectedArea own_gain() const {
    return differences(move_.color, review_.after.ownership, review_.after_better->ownership,
                       surroundings(move_.vertex, size_), size_)[0];
  }

  // Ends a sentence. The stake alone may overstate the loss.
  std::string gain_text(double lost) const {
    if (lost < review_.loss + 2) {
      return ".";
    }
    const AffectedArea gain = own_gain();
    return 2 * gain.amount < lost - review_.loss || gain.amount < 2 || gain.amount >= lost - 1
               ? ", partly made up elsewhere."
               : fmt::format("; the move gains {} around {}.", std::lround(gain.amount),
                             to_string(gain.centre));
  }

  std::string amount_text() const {
    return "In all, about " + whole_points(stake_.amount) + " are at stake there" +
           gain_text(stake_.amount);
  }

  std::string area_text(const AffectedArea& stake) const {
    const bool was_own = held(move_.color, *review_.after_better, stake.points) +
                             held(move_.color, review_.after, stake.points) >
                         0;
    return fmt::format("{} {} about {} {}, around {}", color_name(was_own ? move_.color : enemy_),
                       was_own ? "gives up" : "gains", whole_points(stake.amount),
                       place_text(stake.centre, size_), to_string(stake.centre));
  }

  Reason area_reason() const {
    return {area_text(stake_) + gain_text(stake_.amount), stake_.points};
  }

  Reason two_areas_reason() const {
    const AffectedArea& second = stakes_[1];
    if (second.amount < 1 || 2 * (stake_.amount + second.amount) < review_.loss) {
      return slow_move_reason();
    }
    return {area_text(stake_) + ", and " + area_text(second) + '.', stake_.points | second.points};
  }

  // What a wasted move costs is spread over the whole board.
  Reason slow_move_reason() const {
    const Vertex reply = review_.after.best_line.front();
    const double gain = own_gain().amount;
    if (move_.vertex.is_pass() || reply.is_pass() || 2 * gain > review_.loss ||
        surroundings(move_.vertex, size_).test(GameGrid::point(reply))) {
      return {};
    }
    return {fmt::format("It gains {} and needs no answer, so {} plays elsewhere, at {}.",
                        gain < 1 ? "next to nothing" : "only about " + whole_points(gain),
                        color_name(enemy_), to_string(reply))};
  }

  const MoveReview& review_;
  Move move_;
  Color enemy_;
  int size_;
  GameBoard before_;
  GameBoard after_;
  GameBoard after_better_;
  std::vector<AffectedArea> stakes_;
  const AffectedArea& stake_;
};

}  // namespace

Reason explain_mistake(const ReviewedGame& game, std::size_t number, const MoveReview& review) {
  return Explainer(game, number, review).explain();
}

}  // namespace tobi
