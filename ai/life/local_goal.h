#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "ai/life/local_board.h"

namespace tobi {

// What one side, the seeker, must bring about. If play stops or goes round in a circle, it fails.
struct LocalGoal {
  enum class Kind : std::uint8_t {
    kCapture,  // The enemy chain at `target`, and before the chain at `other`, if any, is lost.
    kTwoEyes,  // For the own chain at `target`; or a link to safe stones.
    kConnect,  // The own chains at `target` and `other`, into one or both to safe stones.
  };

  // A position that needs no more play.
  struct Verdict {
    bool seeker_wins;
    Spots zone;  // All that the result depends on.
  };

  struct RankedMove {
    Spot spot;
    int rank;  // The higher, the likelier.
    LocalBoard::Effect effect;
  };

  std::optional<Verdict> judge(const LocalBoard& board) const;
  // Every move but suicides. Of moves that are exactly alike it lists one, and returns them all.
  Spots list_moves(const LocalBoard& board, Color mover, std::vector<RankedMove>& moves) const;
  // How hard the seeker's task looks, in doublings of the work. It is negative if it looks easy.
  int difficulty(const LocalBoard& board) const;

  Color owner() const { return kind == Kind::kCapture ? opponent(seeker) : seeker; }
  // The target, or a stone of the largest chain that is left of the group.
  Spot main_stone(const LocalBoard& board) const;

  Kind kind;
  Color seeker;
  Spot target;
  Spot other = kNoSpot;
  // With no `other`: stones that share the target's fate. The group is dead once all of them are,
  // and lives if a good part does.
  Spots group = {};
  bool needs_every_stone = false;  // To lose any of them is to lose the group.
  bool counts_liberties = false;   // A plain race is counted, not read out. That is no proof.
  // The owner gives up where life is all but impossible. Then only its wins are proofs.
  bool gives_up_early = false;
};

}  // namespace tobi
