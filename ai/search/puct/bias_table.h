#pragma once

#include <cstdint>
#include <mutex>
#include <vector>

#include "ai/search/spin_lock.h"
#include "ai/search/utility.h"

namespace tobi {

// KataGo's subtree value bias correction. Where the same local moves have been played elsewhere in
// the tree, the network tends to make the same error, which deeper search there has measured. Safe
// to call from several threads.
class BiasTable {
 public:
  // A node's part in its bucket. The errors are Black's, times the weight.
  struct Share {
    float win = 0;
    float lead = 0;
    float weight = 0;
    std::uint16_t bucket = 0;  // 0 for none.
  };

  static constexpr std::size_t kBuckets = 1 << 14;

  static std::uint16_t bucket_for(std::uint64_t hash) { return 1 + hash % (kBuckets - 1); }

  // Replaces a node's share, and returns the bucket's mean error.
  ScoreEstimate update(Share& share, const ScoreEstimate& error, float weight) {
    constexpr double kLeastWeight = 0.01;
    if (share.bucket == 0) {
      return {0, 0};
    }
    const Share fresh{weight * error.win, weight * error.lead, weight, share.bucket};
    Bucket& bucket = buckets_[share.bucket];
    const std::lock_guard lock(bucket.lock);
    bucket.win += double{fresh.win} - share.win;
    bucket.lead += double{fresh.lead} - share.lead;
    bucket.weight += double{fresh.weight} - share.weight;
    share = fresh;
    if (bucket.weight < kLeastWeight) {
      return {0, 0};
    }
    return {static_cast<float>(bucket.win / bucket.weight),
            static_cast<float>(bucket.lead / bucket.weight)};
  }

  void remove(Share& share) { update(share, {0, 0}, 0); }

 private:
  struct Bucket {
    double win = 0;
    double lead = 0;
    double weight = 0;
    SpinLock lock;
  };

  std::vector<Bucket> buckets_ = std::vector<Bucket>(kBuckets);
};

}  // namespace tobi
