#include "ai/training/softmax_model.h"

#include <cmath>
#include <numeric>
#include <utility>

namespace tobi {

SoftmaxModel::SoftmaxModel(std::span<const LogWeight> start)
    : parameters_(start.size()),
      start_(start.begin(), start.end()),
      terms_(start.size()),
      gradients_(start.size()) {
  for (int feature = 0; feature < std::ssize(start); ++feature) {
    share(feature, feature);
    weights_.push_back(linear_weight(start[feature]));
  }
}

int SoftmaxModel::add_parameter() {
  parameters_.emplace_back();
  return static_cast<int>(parameters_.size()) - 1;
}

SoftmaxModel::Verdict SoftmaxModel::judge(const Proposals& proposals, Point move) {
  weigh(proposals);
  std::vector<float> by_move(Grid<kMaxBoardSize>::kPoints);
  for (std::size_t i = 0; i < proposal_weights_.size(); ++i) {
    by_move[proposals.proposals()[i].move] += proposal_weights_[i];
  }
  if (by_move[move] == 0) {
    return {};
  }
  return {by_move[move] / std::accumulate(by_move.begin(), by_move.end(), 0.0),
          std::max_element(by_move.begin(), by_move.end()) - by_move.begin() == move};
}

void SoftmaxModel::reinforce(const Proposals& proposals, Point move) {
  weigh(proposals);
  float total = 0;
  float chosen = 0;
  for (std::size_t i = 0; i < proposal_weights_.size(); ++i) {
    total += proposal_weights_[i];
    chosen += proposals.proposals()[i].move == move ? proposal_weights_[i] : 0;
  }
  if (chosen == 0) {
    return;
  }
  const float for_any = -1 / total;
  const float for_chosen = 1 / chosen + for_any;
  int next = 0;
  for (std::size_t i = 0; i < proposal_weights_.size(); ++i) {
    const Proposals::Proposal& proposal = proposals.proposals()[i];
    const float gradient = proposal_weights_[i] * (proposal.move == move ? for_chosen : for_any);
    for (; next < proposal.end; ++next) {
      gradients_[proposals.features()[next]] += gradient;
    }
  }
}

void SoftmaxModel::step(float rate) {
  for (std::size_t feature = 0; feature < weights_.size(); ++feature) {
    const float gradient = std::exchange(gradients_[feature], 0);
    for (const Term& term : terms_[feature]) {
      parameters_[term.parameter].gradient += term.factor * gradient;
    }
  }
  for (Parameter& parameter : parameters_) {
    const float gradient = std::exchange(parameter.gradient, 0);
    parameter.squared_gradients += gradient * gradient;
    parameter.value += rate * gradient / std::sqrt(parameter.squared_gradients);
  }
  for (int feature = 0; feature < std::ssize(weights_); ++feature) {
    weights_[feature] = std::exp(log_weight(feature));
  }
}

std::vector<LogWeight> SoftmaxModel::log_weights() const {
  std::vector<LogWeight> result(weights_.size());
  for (int feature = 0; feature < std::ssize(result); ++feature) {
    result[feature] = static_cast<LogWeight>(std::lround(log_weight(feature) / kNatsInStep));
  }
  return result;
}

void SoftmaxModel::weigh(const Proposals& proposals) {
  proposal_weights_.clear();
  int next = 0;
  for (const Proposals::Proposal& proposal : proposals.proposals()) {
    float weight = proposal.share;
    for (; next < proposal.end; ++next) {
      weight *= weights_[proposals.features()[next]];
    }
    proposal_weights_.push_back(weight);
  }
}

float SoftmaxModel::log_weight(int feature) const {
  float sum = kNatsInStep * static_cast<float>(start_[feature]);
  for (const Term& term : terms_[feature]) {
    sum += term.factor * parameters_[term.parameter].value;
  }
  return sum;
}

}  // namespace tobi
