#pragma once

#include <string_view>

#include "rules/record/sgf_tree.h"

// NGF is the format of WBaduk (CyberOro). A file holds one game.

namespace tobi {

bool is_ngf(std::string_view text);

// For text that `is_ngf`. Throws SgfError.
SgfTree read_ngf(std::string_view text);

}  // namespace tobi
