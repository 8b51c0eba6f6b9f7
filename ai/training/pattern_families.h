#pragma once

#include "ai/training/softmax_model.h"

namespace tobi {

// Lets each pattern of a group share parameters with its relatives: those of the same shape, those
// with the same sides, and all that capture or escape as it does. `followers` are groups that also
// get all of this group's parameters.
void share_among_patterns(SoftmaxModel& model, int group, std::initializer_list<int> followers);

// For a model laid out as PlayoutFeatures.
void share_among_playout_patterns(SoftmaxModel& model);

}  // namespace tobi
