#pragma once

#include <array>
#include <cstdint>
#include <utility>
#include <vector>

#include "ai/life/local_region.h"

namespace tobi {

// What is known of a position, for the side to move.
struct ProofEntry {
  static constexpr std::uint32_t kInfinite = 1U << 30;
  static constexpr int kHints = 4;

  bool is_won() const { return proof == 0; }
  bool is_lost() const { return disproof == 0; }
  bool is_solved() const { return is_won() || is_lost(); }

  bool holds_for(int threats) const { return threats >= least_threats && threats <= most_threats; }
  bool covers(const ProofEntry& other) const {
    return key == other.key && holds_for(other.least_threats) && holds_for(other.most_threats);
  }

  std::uint64_t key = 0;  // Of all but the ko threats.
  Spots zone;             // Once solved, all that the result depends on.
  std::uint32_t proof = 1;
  std::uint32_t disproof = 1;
  std::uint32_t work = 0;  // Positions searched below it. 0 marks a free slot.
  // A result that rests on a repetition holds only after the same moves. Then this is the depth of
  // the earliest position repeated, and the key includes those moves.
  std::int16_t repeats = INT16_MAX;
  // The mover's ko threats for which this holds. A result often holds for others than were tried.
  std::int8_t least_threats = 0;
  std::int8_t most_threats = 0;
  bool has_twins = false;  // Such results have been stored for this position.
  bool has_hints = false;
  std::array<std::int8_t, kHints> hints{};  // The network's best moves.
};

// A transposition table that grows up to a limit, and then forgets what was cheapest to learn.
class ProofTable {
 public:
  explicit ProofTable(std::size_t most_bytes) : most_bytes_(most_bytes), entries_(kFirstSize) {}

  // `threats` are the mover's. Valid until the next `store`.
  const ProofEntry* find(std::uint64_t key, int threats) const {
    const ProofEntry* found = nullptr;
    for (std::size_t i = 0; i < kBucket && entries_[slot(key, i)].work > 0; ++i) {
      const ProofEntry& entry = entries_[slot(key, i)];
      if (entry.key == key && entry.holds_for(threats)) {
        if (entry.is_solved()) {
          return &entry;
        }
        found = &entry;
      }
    }
    return found;
  }

  void prefetch(std::uint64_t key) const { __builtin_prefetch(&entries_[slot(key, 0)]); }

  void store(const ProofEntry& entry) {
    // While it grows, the old table and the new one exist together.
    if (3 * used_ > entries_.size() && 3 * entries_.size() * sizeof(ProofEntry) <= most_bytes_) {
      used_ = 0;
      for (const ProofEntry& old :
           std::exchange(entries_, std::vector<ProofEntry>(2 * entries_.size()))) {
        if (old.work > 0) {
          place(old);
        }
      }
    }
    place(entry);
  }

 private:
  static constexpr std::size_t kFirstSize = 256;
  static constexpr std::size_t kBucket = 8;

  std::size_t slot(std::uint64_t key, std::size_t i) const {
    return (key + i) & (entries_.size() - 1);
  }

  void place(const ProofEntry& entry) {
    ProofEntry* cheapest = &entries_[slot(entry.key, 0)];
    for (std::size_t i = 0; i < kBucket; ++i) {
      ProofEntry& held = entries_[slot(entry.key, i)];
      if (held.work == 0 || entry.covers(held)) {
        cheapest = &held;
        break;
      }
      cheapest = held.work < cheapest->work ? &held : cheapest;
    }
    used_ += cheapest->work == 0 ? 1 : 0;
    *cheapest = entry;
  }

  std::size_t most_bytes_;
  std::size_t used_ = 0;
  std::vector<ProofEntry> entries_;
};

}  // namespace tobi
