#include "ai/count/life_reader.h"

#include "ai/life/groups.h"
#include "ai/life/prover.h"
#include "ai/tactics/chains.h"

namespace tobi {
namespace {

constexpr int kMaxEmptyPoints = 16;
constexpr std::size_t kBytesForProof = 4 << 20;
constexpr int kSmallEye = 4;

// The chains with two liberties, or dead stones to take, that are no part of the fight. Neutral
// points do not count.
PointSet find_safe_stones(const GameBoard& board, const PointSet& inside, const PointSet& losing) {
  PointSet safe_stones;
  for (const Color color : {Color::kBlack, Color::kWhite}) {
    const PointSet& enemies = board.stones(opponent(color));
    const PointSet contested = inside | (enemies - losing).adjacent();
    const PointSet captors = ((enemies & losing) - inside).adjacent();
    for_each_chain(board, board.stones(color) - inside - losing, [&](Point stone) {
      const PointSet chain = board.chain_stones(stone);
      if ((board.liberties(stone) - contested).count() >= 2 || (chain & captors).any()) {
        safe_stones |= chain;
      }
    });
  }
  return safe_stones;
}

// What the chain has outside the fight, if that is no more than one liberty or one small eye.
std::optional<PointSet> last_room(const GameBoard& board, Point stone, const PointSet& inside) {
  const PointSet liberties = board.liberties(stone) - inside;
  if (liberties.count() <= 1) {
    return liberties;
  }
  const PointSet eye = PointSet::of(liberties.first()).flood(board.empty());
  const PointSet rim = (eye.adjacent() & board.on_board()) - eye;
  const bool is_one_eye = eye.count() <= kSmallEye && (liberties - eye).none() &&
                          (rim - board.chain_stones(stone)).none();
  return is_one_eye ? std::optional(eye) : std::nullopt;
}

// The inside holds the losing chains that fight or lean on each other, the spaces beside them, and
// the chains shut in among them. Gives nothing once that is too large to read.
std::optional<ProofScope> find_scope(const GameBoard& board, const PointSet& chain,
                                     const PointSet& losing) {
  const PointSet open = board.empty() | losing;
  const PointSet stones = board.on_board() - board.empty();
  PointSet inside = chain.flood(open);
  for (PointSet before; inside != before;) {
    before = inside;
    if ((before - stones).count() > kMaxEmptyPoints) {
      return std::nullopt;
    }
    for_each_chain(board, (before.adjacent() & stones) - before, [&](Point stone) {
      if (const auto room = last_room(board, stone, before)) {
        const PointSet wall = board.chain_stones(stone);
        inside |= wall | *room | (wall.adjacent() & losing).flood(open);
      }
    });
  }
  // The chains around it that may run short of liberties are part of the fight.
  PointSet area = inside;
  for_each_chain(board, (inside.adjacent() & stones) - find_safe_stones(board, inside, losing),
                 [&](Point stone) { area |= board.chain_stones(stone) | board.liberties(stone); });
  return ProofScope{area, stones - area};
}

// The enemy chain that has `chain` inside its eye or in a ko, and so might gain no life by
// capturing it, or kNoPoint.
Point find_captor(const GameBoard& board, const PointSet& chain, const PointSet& area) {
  const PointSet& enemies = board.stones(opponent(color_of(board.cell(chain.first()))));
  const Point captor = stands_in_ko(board, chain.first())
                           ? largest_chain(board, chain.adjacent() & enemies & area)
                           : surrounding_chain(board, chain.first());
  return captor != kNoPoint && area.test(captor) ? captor : kNoPoint;
}

// The status of the chain that must live if the goal fails, and die if it is reached.
std::optional<LifeStatus> status_by(const GameBoard& board, const ProofScope& scope,
                                    const Goal& goal, Budget& budget) {
  Prover prover(board, scope, goal, kBytesForProof);
  Budget share = budget.part(0.6);
  const std::optional<bool> wins_second = prover.seeker_wins({opponent(goal.seeker)}, true, share);
  if (wins_second == true) {
    return LifeStatus::kDead;
  }
  const std::optional<bool> wins_first = prover.seeker_wins({goal.seeker}, false, budget);
  if (wins_first == false) {
    return LifeStatus::kAlive;
  }
  return wins_first && wins_second ? std::optional(LifeStatus::kUnsettled) : std::nullopt;
}

std::optional<LifeStatus> reversed(std::optional<LifeStatus> status) {
  if (status == LifeStatus::kAlive) {
    return LifeStatus::kDead;
  }
  return status == LifeStatus::kDead ? LifeStatus::kAlive : status;
}

}  // namespace

std::optional<LifeStatus> read_life_status(const GameBoard& board, const PointSet& chain,
                                           const PointSet& losing, Budget& budget) {
  using Kind = LocalGoal::Kind;
  const std::optional<ProofScope> scope = find_scope(board, chain, losing);
  if (!scope) {
    return std::nullopt;
  }
  const Color owner = color_of(board.cell(chain.first()));
  const Point captor = find_captor(board, chain, scope->areas[index(owner)]);
  Budget share = budget.part(captor == kNoPoint ? 1 : 0.5);
  const std::optional<LifeStatus> status =
      status_by(board, *scope, {Kind::kCapture, opponent(owner), chain.first()}, share);
  if (captor == kNoPoint || status == LifeStatus::kAlive) {
    return status;
  }
  // Stones that can be taken still live if their captor is left with a dead shape.
  const std::optional<LifeStatus> by_captor =
      chain.count() >= kLeastSekiChain || stands_in_ko(board, chain.first())
          ? status_by(board, *scope, {Kind::kTwoEyes, opponent(owner), captor}, budget)
          : reversed(status_by(board, *scope, {Kind::kCapture, owner, captor}, budget));
  if (by_captor == LifeStatus::kDead) {
    return status;
  }
  if (by_captor == LifeStatus::kAlive) {
    return LifeStatus::kUntouchable;
  }
  return status ? by_captor : std::nullopt;
}

bool can_spoil_eyes(const GameBoard& board, Point stone, const PointSet& group,
                    const PointSet& enemies, Budget& budget) {
  const Color owner = color_of(board.cell(stone));
  Prover prover(board, {group, enemies}, {LocalGoal::Kind::kTwoEyes, owner, stone}, kBytesForProof);
  return prover.seeker_wins({opponent(owner)}, true, budget) == false;
}

}  // namespace tobi
