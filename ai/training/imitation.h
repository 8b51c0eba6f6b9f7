#pragma once

#include <map>
#include <span>

#include "ai/training/records.h"
#include "ai/training/softmax_model.h"

namespace tobi {

struct Models {
  Models();

  SoftmaxModel playout;
  SoftmaxModel prior;
};

// Fits both models to the strong players' moves. The same records give the same weights.
void imitate(std::span<const Record> records, Models& models);

struct PredictionRate {
  int moves = 0;
  int by_playout = 0;  // How many of them were the model's first choice.
  int by_prior = 0;
};

// By board size.
std::map<int, PredictionRate> predict(std::span<const Record> records, Models& models);

}  // namespace tobi
