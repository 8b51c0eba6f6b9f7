#include "ai/life/proof_search.h"

#include <algorithm>
#include <bit>
#include <cstdlib>

#include "ai/cpu/vector_path.h"
#include "rules/random.h"

namespace tobi {
namespace {

constexpr std::uint32_t kInfinite = ProofEntry::kInfinite;
// The network is asked about a position once so many have been searched below it.
constexpr std::uint32_t kWorkForHints = 200;
constexpr int kAnyThreats = 100;
constexpr int kPassRank = -500;
constexpr int kHintRank = 1000;
constexpr int kKillerRank = 12;
// Where the idlest move is tried, and from where on a move is unlikely.
constexpr int kIdlePlace = 2;
constexpr int kLatePlace = 8;

// A move with its eight neighbours, as a number below 1 << 14.
std::uint16_t shape_of(const LocalRegion& region, const LocalPosition& position,
                       const LocalGoal::RankedMove& move) {
  const Spots near = region.neighbors[move.spot] | region.diagonals[move.spot];
  std::uint64_t hash = 2 * move.spot + index(position.mover) +
                       256 * std::min(move.effect.liberty_count, 3) +
                       (move.effect.captured.any() ? 1024 : 0);
  for (const std::uint64_t word : std::bit_cast<std::array<std::uint64_t, 4>>(
           LocalStones{position.stones[0] & near, position.stones[1] & near})) {
    hash = std::rotl(hash * 0x9e3779b97f4a7c15U, 29) + word;
  }
  return static_cast<std::uint16_t>(hash * 0x94d049bb133111ebU >> 50);
}

std::uint64_t key_of(const LocalPosition& position) {
  std::uint64_t key =
      index(position.mover) + (position.seeker_has_passed ? 2 : 0) + 4 * (position.ko + 1);
  for (const std::uint64_t word : std::bit_cast<std::array<std::uint64_t, 4>>(position.stones)) {
    key = Random(key * 0x2545f4914f6cdd1dU + word).next();
  }
  return key;
}

int own_threats(const LocalPosition& position) {
  return sign(position.mover) * position.threats;
}

// What must be the same for a repetition.
std::uint64_t with_threats(std::uint64_t key, const LocalPosition& position) {
  return key + static_cast<std::uint64_t>(position.threats);
}

ProofEntry unknown(const LocalPosition& position, std::uint64_t key) {
  const auto threats = static_cast<std::int8_t>(own_threats(position));
  return {.key = key, .zone = {}, .least_threats = threats, .most_threats = threats};
}

std::uint32_t capped(std::uint64_t number) {
  return static_cast<std::uint32_t>(std::min<std::uint64_t>(number, kInfinite - 1));
}

void set_result(ProofEntry& entry, bool mover_wins, const Spots& zone) {
  entry.proof = mover_wins ? 0 : kInfinite;
  entry.disproof = mover_wins ? kInfinite : 0;
  entry.zone = zone;
  entry.least_threats = -kAnyThreats;
  entry.most_threats = kAnyThreats;
}

}  // namespace

std::optional<bool> ProofSearch::seeker_wins(const LocalPosition& position, Budget& budget) {
  budget_ = &budget;
  const ProofEntry* known = table_.find(key_of(position), own_threats(position));
  ProofEntry entry = known != nullptr ? *known : unknown(position, key_of(position));
  if (!entry.is_solved()) {
    search(position, entry, {kInfinite, kInfinite}, 0);
  }
  if (!entry.is_solved()) {
    return std::nullopt;
  }
  return entry.is_won() == (position.mover == goal_.seeker);
}

ProofSearch::Frame& ProofSearch::enter(const LocalPosition& position, std::uint64_t key,
                                       int depth) {
  if (depth == std::ssize(frames_)) {
    frames_.emplace_back();
  }
  Frame& frame = frames_[depth];
  vectorised([&] { frame.board.emplace(region_, position.stones); });
  path_[depth] = with_threats(key, position);
  frame.path_key = Random(path_[depth] + (depth > 0 ? frames_[depth - 1].path_key : 0)).next();
  return frame;
}

void ProofSearch::search(const LocalPosition& position, ProofEntry& entry, Thresholds limit,
                         int depth) {
  const std::uint32_t start = positions_++;
  budget_->spend(1);
  Frame& frame = enter(position, entry.key, depth);
  if (const auto verdict = entry.work == 0 ? goal_.judge(*frame.board) : std::nullopt) {
    set_result(entry, verdict->seeker_wins == (position.mover == goal_.seeker), verdict->zone);
  } else if (depth == kMaxProofDepth) {
    entry.proof = entry.disproof = kInfinite - 1;
    return;
  } else {
    if (policy_ && !entry.has_hints && entry.work >= kWorkForHints) {
      take_hints(position, entry);
    }
    vectorised([&] { expand(position, entry, depth); });
    std::uint32_t second = 0;
    for (Child* best = sum_up(frame, entry, second);
         best != nullptr && entry.proof < limit.proof && entry.disproof < limit.disproof &&
         !budget_->is_spent();
         best = sum_up(frame, entry, second)) {
      // Staying well past the second best saves coming back again and again.
      const std::uint64_t stay = std::uint64_t{second} + second / 2 + 1;
      search(best->position, best->entry,
             {capped(std::uint64_t{limit.disproof} - entry.disproof + best->entry.proof) + 1,
              std::min(limit.proof, capped(stay) + 1)},
             depth + 1);
      vectorised([&] { prune(frame, *best); });
    }
    vectorised([&] { conclude(position, entry, depth); });
  }
  entry.work = capped(std::uint64_t{entry.work} + (positions_ - start));
  store(position, entry, depth);
}

void ProofSearch::take_hints(const LocalPosition& position, ProofEntry& entry) {
  const std::vector<Spot> best = policy_(position, *budget_);
  for (int i = 0; i < ProofEntry::kHints; ++i) {
    entry.hints[i] = static_cast<std::int8_t>(i < std::ssize(best) ? best[i] : kNoSpot);
  }
  entry.has_hints = true;
}

void ProofSearch::add_children(const LocalPosition& position, Frame& frame) const {
  const Color mover = position.mover;
  const int threats = own_threats(position);
  LocalPosition passed{position.stones, opponent(mover), kNoSpot, position.threats};
  frame.children.clear();
  frame.alike = goal_.list_moves(*frame.board, mover, frame.moves);
  for (const LocalGoal::RankedMove& move : frame.moves) {
    const auto& [spot, rank, effect] = move;
    if (spot == position.ko && threats <= 0) {
      continue;
    }
    LocalPosition next = passed;
    next.stones[index(mover)].set(spot);
    next.stones[index(next.mover)] -= effect.captured;
    next.threats -= spot == position.ko ? sign(mover) : 0;
    if (effect.size == 1 && effect.liberty_count == 1 && effect.captured.count() == 1) {
      next.ko = effect.captured.first();
    }
    const int history =
        static_cast<int>(std::bit_width(static_cast<unsigned>(wins_[index(mover)][spot])));
    const std::uint16_t shape = shape_of(region_, position, move);
    frame.children.push_back(
        {next,
         spot,
         effect.captured.none(),
         rank + history + shapes_[shape] / 4 + (spot == frame.killer ? kKillerRank : 0),
         shape,
         {}});
  }
  // The seeker gains by a pass only if that lifts a ko ban, or if the opponent has nothing to do
  // with a free move either. Then the seeker has time to remove every threat, as with bent four.
  if (mover != goal_.seeker) {
    passed.threats = position.seeker_has_passed && threats > 0 ? 0 : passed.threats;
  } else if (position.ko != kNoSpot || threats < 0) {
    passed.seeker_has_passed = true;
  } else {
    return;
  }
  frame.children.push_back({passed, kNoSpot, passed.threats == position.threats, kPassRank, 0, {}});
}

void ProofSearch::expand(const LocalPosition& position, const ProofEntry& entry, int depth) {
  Frame& frame = frames_[depth];
  add_children(position, frame);
  for (Child& child : frame.children) {
    child.entry = unknown(child.position, key_of(child.position));
    table_.prefetch(child.entry.key);
    const auto* hint = std::ranges::find(entry.hints, child.move);
    if (entry.has_hints && child.move != kNoSpot && hint != entry.hints.end()) {
      child.rank = kHintRank - static_cast<int>(hint - entry.hints.begin());
    }
  }
  // The children are large, so they stay where they are.
  std::array<int, kMaxSpots + 1> order;
  const int count = static_cast<int>(frame.children.size());
  for (int i = 0; i < count; ++i) {
    order[i] = -256 * frame.children[i].rank + i;
  }
  std::sort(order.begin(), order.begin() + count);
  // If the idlest move is refuted early, its zone spares most of the others.
  if (count > kIdlePlace) {
    std::rotate(order.begin() + kIdlePlace, order.begin() + count - 1, order.begin() + count);
  }
  const int difficulty = (position.mover == goal_.seeker ? 1 : -1) * goal_.difficulty(*frame.board);
  frame.must_play = region_.all;
  for (int place = 0; place < count; ++place) {
    Child& child = frame.children[order[place] & 255];
    // An unlikely move is taken to be hard to win with, and easy to refute.
    child.entry.disproof = (4 + 4 * place * (1 + place / 4)) << std::max(difficulty, 0);
    child.entry.proof = (place < kLatePlace ? 4 : 1) << std::max(-difficulty, 0);
    look_up(child, depth);
  }
  for (Child& child : frame.children) {
    prune(frame, child);
  }
}

void ProofSearch::look_up(Child& child, int depth) const {
  const std::uint64_t key = child.entry.key;
  for (int earlier = depth - 1; earlier >= 0; earlier -= 2) {
    if (path_[earlier] == with_threats(key, child.position)) {
      set_result(child.entry, child.position.mover != goal_.seeker, region_.all);
      child.entry.repeats = static_cast<std::int16_t>(earlier);
      return;
    }
  }
  const ProofEntry* known = table_.find(key, own_threats(child.position));
  if (known != nullptr && known->has_twins && !known->is_solved()) {
    const ProofEntry* twin =
        table_.find(key + frames_[depth].path_key, own_threats(child.position));
    known = twin != nullptr ? twin : known;
  }
  if (known != nullptr) {
    child.entry = *known;
    child.entry.key = key;
  }
}

// If a move fails for reasons that lie elsewhere, so does every move but those there.
void ProofSearch::prune(Frame& frame, Child& refuted) {
  if (!refuted.entry.is_won() || refuted.is_pruned || !refuted.only_waits) {
    return;
  }
  Spots zone = refuted.entry.zone;
  frame.board->widen_for_liberties(zone, refuted.position.mover);
  if ((zone & frame.alike).any()) {
    zone |= frame.alike;
  }
  if ((refuted.move != kNoSpot && zone.test(refuted.move)) ||
      (zone & frame.board->empty()).count() >= (frame.must_play & frame.board->empty()).count()) {
    return;
  }
  frame.must_play = zone;
  for (Child& child : frame.children) {
    child.is_pruned = child.move == kNoSpot || !zone.test(child.move);
  }
}

// Returns the child to search next, or null once the position is solved.
ProofSearch::Child* ProofSearch::sum_up(Frame& frame, ProofEntry& entry,
                                        std::uint32_t& second_best) {
  Child* best = nullptr;
  std::uint64_t total = 0;
  std::uint32_t largest = 0;
  entry.proof = second_best = kInfinite;
  for (Child& child : frame.children) {
    if (child.is_pruned || child.entry.is_won()) {
      continue;
    }
    total += child.entry.proof;
    largest = std::max(largest, child.entry.proof);
    second_best = std::min(second_best, std::max(entry.proof, child.entry.disproof));
    if (child.entry.disproof < entry.proof) {
      entry.proof = child.entry.disproof;
      best = &child;
    }
  }
  // The moves transpose into each other, so the plain sum would count the same work many times.
  entry.disproof = entry.is_won() ? kInfinite : capped(largest + (total - largest) / 2);
  return entry.is_solved() ? nullptr : best;
}

void ProofSearch::learn_from(Frame& frame, const Child& winning, Color mover) {
  frame.killer = winning.move;
  ++wins_[index(mover)][winning.move];
  for (const Child& child : frame.children) {
    std::int16_t& score = shapes_[child.shape];
    if (&child == &winning) {
      score = static_cast<std::int16_t>(score + (127 - score) / 8);
    } else if (child.rank >= winning.rank) {
      score = static_cast<std::int16_t>(score - (127 + score) / 12);
    }
  }
}

// Works out what a result depends on.
void ProofSearch::conclude(const LocalPosition& position, ProofEntry& entry, int depth) {
  Frame& frame = frames_[depth];
  if (entry.is_won()) {
    const Child& winning = *std::ranges::find_if(frame.children, [](const Child& child) {
      return !child.is_pruned && child.entry.is_lost();
    });
    entry.zone = winning.entry.zone;
    entry.repeats = winning.entry.repeats;
    if (winning.move != kNoSpot) {
      frame.board->widen_for_move(entry.zone, winning.move);
      learn_from(frame, winning, position.mover);
    } else if (winning.position.seeker_has_passed) {
      entry.zone = region_.all;  // Any move at all would have kept the opponent's threats.
    }
  } else if (entry.is_lost()) {
    entry.zone = frame.must_play;
    for (const Child& child : frame.children) {
      if (!child.is_pruned) {
        entry.zone |= child.entry.zone;
        entry.repeats = std::min(entry.repeats, child.entry.repeats);
      }
    }
    if (entry.zone != region_.all) {
      (frame.must_play & frame.board->empty()).for_each([&](Spot move) {
        frame.board->widen_for_move(entry.zone, move);
      });
    }
  }
  if (entry.is_solved()) {
    bound_threats(position, frame, entry);
  }
  if (entry.repeats >= depth) {
    entry.repeats = ProofEntry{}.repeats;
  }
}

// More threats never hurt the winner, and fewer do only where its proof has a ko. So the searches
// with different threats share most of their work.
void ProofSearch::bound_threats(const LocalPosition& position, const Frame& frame,
                                ProofEntry& entry) {
  const int threats = own_threats(position);
  const auto retakes = [&](const Child& child) {
    return position.ko != kNoSpot && child.move == position.ko;
  };
  int least = entry.is_won() ? threats : -kAnyThreats;
  int most = entry.is_lost() && position.ko != kNoSpot && threats <= 0 ? 0 : kAnyThreats;
  for (const Child& child : frame.children) {
    if (child.is_pruned) {
      continue;
    }
    if (entry.is_lost()) {
      most = std::min(most, -child.entry.least_threats + (retakes(child) ? 1 : 0));
    } else if (child.entry.is_lost()) {
      const int needed = -child.entry.most_threats;
      least = std::min(least, retakes(child) ? std::max(needed, 0) + 1 : needed);
      break;  // The zone is this move's.
    }
  }
  entry.least_threats = static_cast<std::int8_t>(least);
  entry.most_threats = static_cast<std::int8_t>(std::max(most, threats));
}

void ProofSearch::store(const LocalPosition& position, const ProofEntry& entry, int depth) {
  if (entry.repeats > depth) {
    table_.store(entry);
    return;
  }
  ProofEntry twin = entry;
  twin.key += frames_[depth - 1].path_key;
  table_.store(twin);
  const ProofEntry* known = table_.find(entry.key, own_threats(position));
  ProofEntry plain = known != nullptr ? *known : unknown(position, entry.key);
  plain.work = entry.work;
  plain.has_twins = true;
  table_.store(plain);
}

std::vector<Spot> ProofSearch::main_line(LocalPosition position) {
  std::vector<Spot> line;
  for (int depth = 0; depth < kMaxProofDepth; ++depth) {
    Frame& frame = enter(position, key_of(position), depth);
    if (goal_.judge(*frame.board)) {
      break;
    }
    expand(position, {}, depth);
    const auto worth = [](const Child& child) {
      return std::pair(child.entry.is_lost(), child.entry.is_solved() ? child.entry.work : 0);
    };
    const auto next = std::ranges::max_element(frame.children, {}, worth);
    if (next == frame.children.end() || !next->entry.is_solved() ||
        (next->move == position.ko && position.ko != kNoSpot)) {
      break;
    }
    line.push_back(next->move);
    position = next->position;
  }
  return line;
}

}  // namespace tobi
