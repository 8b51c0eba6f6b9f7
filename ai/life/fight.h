#pragma once

#include <optional>

#include "ai/life.h"
#include "ai/life/survey.h"
#include "ai/network/cached_evaluator.h"

namespace tobi {

using FightEvaluation = Evaluation<kMaxBoardSize>;

Odds certain(FightResult result);
// The same odds as the other side sees them.
Odds reversed(Odds odds);
Odds blend(Odds odds, const Odds& other, float share_of_other);

// Ko threats are counted for Black, or if negative for White. The first side to take a ko back at
// once becomes the ko master: it may do so again, up to a limit, and the other side may not.
inline bool has_ko_threat(Color color, int threats_used) {
  constexpr int kMostThreats = 3;
  return sign(color) * threats_used >= 0 && sign(color) * threats_used < kMostThreats;
}

// A local fight as a game of its own, which the tree search plays with the network for fights.
//
// Both sides keep to a window round the stones at stake. A chain with a liberty beyond it has got
// out. A ko master gets a bad ko at best, so either side avoids a ko that it does not need.
struct Fight {
  // `stones` are a group. `others` are the enemy group in a race, or the chain to be joined.
  Fight(const Survey& survey, LifeGoal aim, const PointSet& group,
        const PointSet& other_group = {});
  // A problem whose stake is not known. The network's ownership then says what is at stake.
  Fight(const GameBoard& board, const PointSet& view);

  // For `mover`, if the fight is over, and with no regard to ko threats.
  std::optional<FightResult> result(const GameBoard& board, Color mover, bool both_passed) const;
  // From 0 to 1.
  float worth(FightResult result, Color color) const;
  float worth(const Odds& odds, Color color) const;
  // What is left of these odds for `color`, once the ko master has paid for its threats.
  Odds after_threats(const Odds& odds, Color color, int threats) const;

  // Of one evaluation, in the units of a Budget.
  int effort() const { return window.width * window.height; }
  // Which of the network's biases apply, one for each bit.
  unsigned roles(Color mover, int threats) const;
  void describe(const GameBoard& board, Color mover, NetworkInputs& inputs) const;
  const FightEvaluation& evaluate(CachedEvaluator<kMaxBoardSize>& evaluator, const GameBoard& board,
                                  Color mover, int threats) const;

  LifeGoal goal = LifeGoal::kLife;
  Color owner = Color::kBlack;
  PointSet stones;
  PointSet others;
  Window window;
  PointSet area;         // The window's points.
  PointSet rim;          // Those of them beyond which the board goes on.
  PointSet barred;       // Where the rim is the attacker's for sure, and so is no way out.
  int longest_link = 0;  // Chains that would need more stones than this to join are cut.
  // A ko is worth less to this side. It is easier to find than a clean win, and a search that is
  // content with it looks no further.
  std::optional<Color> shuns_ko;
  int threats_used = 0;  // Before the search's first position.
  const Network* network = &Network::fight();
};

}  // namespace tobi
