#pragma once

#include "rules/record/sgf_tree.h"

namespace tobi {

// The same game in the forms that FF[4] demands, where the reader takes looser ones: a property
// once in a node, one move to a node, no set-up beside a move, and plain values. A move or point
// that makes no sense stays as it is, and other values without a place are set aside. Throws
// SgfError for a bad SZ.
SgfTree to_valid_ff4(const SgfTree& tree);

}  // namespace tobi
