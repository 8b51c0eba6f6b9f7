#pragma once

#include <numbers>
#include <span>
#include <vector>

#include "ai/playout/log_weight.h"
#include "rules/board/bitboard.h"

namespace tobi {

inline constexpr float kNatsInStep = std::numbers::ln2_v<float> / kStepsPerDoubling;

// The proposals of one position: each names a move, and its weight is the product of its features',
// times its share.
class Proposals {
 public:
  struct Proposal {
    Point move;
    int end;  // Of its features.
    float share;
  };

  void clear() {
    proposals_.clear();
    features_.clear();
  }
  void add_feature(int feature) { features_.push_back(feature); }
  // With the features added since the last proposal.
  void propose(Point move, float share = 1) {
    proposals_.push_back({move, static_cast<int>(features_.size()), share});
  }

  const std::vector<Proposal>& proposals() const { return proposals_; }
  const std::vector<int>& features() const { return features_; }

 private:
  std::vector<Proposal> proposals_;
  std::vector<int> features_;
};

// A softmax over proposals, fitted by AdaGrad. Each log weight is its start plus parameters,
// which features may share, so that a rare pattern starts from what its relatives have learned.
class SoftmaxModel {
 public:
  struct Verdict {
    double probability = 0;
    bool is_first_choice = false;
  };

  explicit SoftmaxModel(std::span<const LogWeight> start);

  int add_parameter();
  // Every feature starts with one parameter, which has the feature's own number.
  void share(int feature, int parameter, float factor = 1) {
    terms_[feature].push_back({parameter, factor});
  }

  Verdict judge(const Proposals& proposals, Point move);
  // Adds the gradient of the move's log probability.
  void reinforce(const Proposals& proposals, Point move);
  void add_gradient(int feature, float gradient) { gradients_[feature] += gradient; }
  // Applies the gradients added since the last step.
  void step(float rate);

  std::vector<LogWeight> log_weights() const;

 private:
  struct Parameter {
    float value = 0;
    float gradient = 0;
    float squared_gradients = 1;  // Starting above zero keeps one sighting from moving it far.
  };

  struct Term {
    int parameter;
    float factor;
  };

  void weigh(const Proposals& proposals);
  float log_weight(int feature) const;

  std::vector<Parameter> parameters_;
  std::vector<LogWeight> start_;
  std::vector<std::vector<Term>> terms_;
  std::vector<float> weights_;
  std::vector<float> gradients_;
  std::vector<float> proposal_weights_;
};

}  // namespace tobi
