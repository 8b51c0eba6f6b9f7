#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "ai/life.h"
#include "engine/core/review/parameters.h"
#include "engine/core/review/scene.h"
#include "engine/core/text/text.h"

namespace tobi {
namespace {

LifeAnswer solved(const Scene& scene, const GameBoard& board, const LifeQuestion& question) {
  if (board.cell(GameGrid::point(question.stone)) == Cell::kEmpty) {
    LifeAnswer captured;
    captured.fate.outcome = LifeOutcome::kDead;
    captured.is_proven = true;
    return captured;
  }
  return solve(board, question, {.seconds = std::nullopt, .effort = scene.effort, .memory_mb = 16});
}

bool lives(const LifeAnswer& answer) {
  return answer.fate.outcome == LifeOutcome::kAlive || answer.fate.outcome == LifeOutcome::kSeki;
}

// The stones of one colour whose prospects change most.
struct Group {
  explicit Group(const Scene& scene) {
    for (const Color color : kColors) {
      PointSet changed;
      for (const PointSet& chain :
           chains_in(scene.before, color, scene.stakes[0].points & scene.after.stones(color))) {
        changed |= scene.swing(chain) > kReview.least_swing ? chain : PointSet{};
      }
      if (changed.count() > stones.count()) {
        stones = changed;
        owner = color;
      }
    }
    is_own = owner == scene.mover;
    if (stones.any()) {
      high = is_own ? scene.held_after_better(stones) : -scene.held_after_move(stones);
      low = high - scene.swing(stones);
    }
  }

  // The stones and the points that they hold must be a fair part of the loss.
  bool explains(const Scene& scene) const {
    return stones.count() >= kReview.smallest_group && scene.stake_accounts_for_loss() &&
           6 * stones.count() * (high - low) >= std::min(scene.stakes[0].amount, scene.review.loss);
  }

  std::string chances_text() const {
    const auto percent = [](double held) {
      return std::clamp(5 * std::lround(10 * (held + 1)), 5L, 95L);
    };
    return fmt::format("Its chance to live {} from about {}% to {}%.", is_own ? "falls" : "rises",
                       percent(is_own ? high : low), percent(is_own ? low : high));
  }

  PointSet stones;
  Color owner = Color::kBlack;
  bool is_own = false;
  // The owner's hold on it, after the move that suits the owner and after the other.
  double high = 0;
  double low = 0;
};

Reason death_reason(const Scene& scene, const Group& group, const LifeAnswer& played) {
  const Named name = scene.group_name(group.stones, group.owner);
  const std::string probably = played.is_proven ? "" : "probably ";
  const std::string size = " (" + counted(group.stones.count(), "stone") + ')';
  Reason reason{.theme = Theme::kLifeAndDeath, .stake = group.stones};
  if (played.fate.outcome == LifeOutcome::kKo) {
    reason.theme = Theme::kKo;
    reason.text = fmt::format("The life of {}{} now {}hangs on a ko.", name.name, size, probably);
    reason.purpose = name.purpose(group.is_own ? "saves {} without a ko" : "kills {} without a ko");
  } else if (group.is_own) {
    reason.text = fmt::format("{}{} needed a move to live. Now it {}cannot make two eyes.",
                              name.opening(), size, probably);
    reason.purpose = name.purpose("saves {}");
  } else {
    reason.text =
        fmt::format("{}{} had no two eyes yet. Now it can {}live.", name.opening(), size, probably);
    reason.purpose = name.purpose("kills {}");
  }
  if (scene.reply == scene.better) {
    reason.detail = "The vital point is the same for both sides.";
  }
  return reason;
}

// Two stones of `owner` around a point, that the solver finds apart on one board and connected on
// the other. One of them must be at stake.
PointSet cut_at(const Scene& scene, Vertex point, Color owner, const GameBoard& apart,
                const GameBoard& connected) {
  const PointSet around = surroundings(point, scene.size, 1) & scene.before.stones(owner) &
                          apart.stones(owner) & connected.stones(owner);
  const PointSet beside = around & point_set(point).adjacent();
  const PointSet at_stake = around & (scene.stakes[0].points | scene.stakes[0].points.adjacent());
  if (beside.none() || at_stake.none()) {
    return {};
  }
  const Point first = ((beside & at_stake).any() ? beside & at_stake : at_stake).first();
  const PointSet others = around - apart.chain_stones(first);
  if (others.none()) {
    return {};
  }
  const Point second = ((others & beside).any() ? others & beside : others).first();
  const auto outcome = [&](const GameBoard& board, Color mover) {
    return board.chain_id(first) == board.chain_id(second)
               ? LifeOutcome::kConnected
               : solved(scene, board,
                        {LifeGoal::kConnection, mover, GameGrid::vertex(first),
                         GameGrid::vertex(second)})
                     .fate.outcome;
  };
  const PointSet ends = PointSet::of(first) | PointSet::of(second);
  return outcome(apart, owner) == LifeOutcome::kCut &&
                 outcome(connected, scene.enemy) == LifeOutcome::kConnected
             ? ends
             : PointSet{};
}

std::string ends_text(const PointSet& ends) {
  return to_string(GameGrid::vertex(ends.first())) + " and " +
         to_string(GameGrid::vertex(ends.last()));
}

}  // namespace

Finding race_reason(const Scene& scene) {
  constexpr int kMostLiberties = 7;
  const auto is_racing = [&](const PointSet& chain) {
    const int liberties = scene.before.liberty_count(chain.first());
    return chain.count() >= 2 && liberties >= 2 && liberties <= kMostLiberties &&
           scene.swing(chain) > 1;
  };
  for (const PointSet& own : scene.chains_at_stake(scene.mover)) {
    for (const PointSet& rival : scene.chains_at_stake(scene.enemy)) {
      if (!is_racing(own) || !is_racing(rival) || (own.adjacent() & rival).none() ||
          std::abs(scene.before.liberty_count(own.first()) -
                   scene.before.liberty_count(rival.first())) > 2 ||
          (scene.after_better.stones(scene.enemy) & rival).none()) {
        continue;
      }
      const LifeQuestion race{LifeGoal::kRace, scene.enemy, GameGrid::vertex(own.first()),
                              GameGrid::vertex(rival.first())};
      if (solved(scene, scene.after, race).fate.outcome != LifeOutcome::kDead ||
          solved(scene, scene.after_better, race).other_fate.outcome != LifeOutcome::kDead) {
        return std::nullopt;
      }
      const PointSet shared =
          scene.before.liberties(own.first()) & scene.before.liberties(rival.first());
      const Named stones = scene.chain_name(own, scene.mover);
      return Reason{
          .theme = Theme::kRace,
          .text =
              fmt::format("It was a capturing race: {} had {}, and {} had {}. Now {} wins it.",
                          stones.name, liberties_text(scene.before.liberty_count(own.first())),
                          scene.chain_name(rival, scene.enemy).name,
                          in_words(scene.before.liberty_count(rival.first())), scene.enemy_name),
          .purpose = {"wins the race", "wins the capturing race for " + stones.name},
          .detail = shared.any() ? "They shared " + liberties_text(shared.count()) + '.' : "",
          .stake = own | rival};
    }
  }
  return std::nullopt;
}

Finding life_reason(const Scene& scene) {
  const Group group(scene);
  if (!group.explains(scene) || group.high < kReview.settled_ownership ||
      group.low > -kReview.settled_ownership / 3) {
    return std::nullopt;
  }
  const LifeQuestion question{
      LifeGoal::kLife,
      scene.enemy,
      GameGrid::vertex(chains_in(scene.before, group.owner, group.stones)[0].first()),
      {}};
  const LifeAnswer played = solved(scene, scene.after, question);
  if (lives(played) == group.is_own && played.fate.outcome != LifeOutcome::kKo) {
    return std::nullopt;
  }
  const LifeAnswer better = solved(scene, scene.after_better, question);
  const bool is_confirmed =
      group.is_own ? lives(better) : better.fate.outcome == LifeOutcome::kDead;
  return is_confirmed ? Finding(death_reason(scene, group, played)) : std::nullopt;
}

Finding cut_reason(const Scene& scene) {
  if (!scene.stake_accounts_for_loss()) {
    return std::nullopt;
  }
  const GameBoard replied = board_after(scene.after, {scene.enemy, scene.reply});
  if (const PointSet ends = cut_at(scene, scene.reply, scene.mover, replied, scene.after_better);
      ends.any()) {
    return Reason{.theme = Theme::kConnection,
                  .text = fmt::format("{} can now cut at {}, between your stones at {}.",
                                      scene.enemy_name, to_string(scene.reply), ends_text(ends)),
                  .purpose = {"keeps them connected",
                              "keeps your stones at " + ends_text(ends) + " connected"},
                  .stake = ends};
  }
  if (const PointSet ends =
          cut_at(scene, scene.better, scene.enemy, scene.after_better, scene.after);
      ends.any()) {
    const std::string stones = scene.enemy_name + "'s stones at " + ends_text(ends);
    return Reason{.theme = Theme::kConnection,
                  .text = stones + " were not connected yet, and now they can join up.",
                  .purpose = {"cuts them apart", "cuts " + stones + " apart"},
                  .stake = ends};
  }
  return std::nullopt;
}

Finding danger_reason(const Scene& scene) {
  constexpr double kOutOfDanger = 0.5;
  const Group group(scene);
  if (!group.explains(scene) || group.low > kOutOfDanger ||
      group.high < -kReview.settled_ownership ||
      (surroundings(scene.better, scene.size, 3) & group.stones).none()) {
    return std::nullopt;
  }
  const Named name = scene.group_name(group.stones, group.owner);
  const bool is_reply_there = (surroundings(scene.reply, scene.size) & group.stones).any();
  const std::string opening = name.opening() + " (" + counted(group.stones.count(), "stone") + ')';
  const std::string at_reply = is_reply_there ? " at " + to_string(scene.reply) : "";
  return Reason{.theme = group.is_own ? Theme::kWeakGroup : Theme::kAttack,
                .text = fmt::format(
                    fmt::runtime(group.is_own ? "{} was weak, and {} can now attack it{}."
                                              : "{} was weak, and {} now gets to defend it{}."),
                    opening, scene.enemy_name, at_reply),
                .purpose = name.purpose(group.is_own ? "strengthens {}" : "attacks {}"),
                .detail = group.chances_text(),
                .stake = group.stones};
}

}  // namespace tobi
