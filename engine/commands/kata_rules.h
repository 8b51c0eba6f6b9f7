#pragma once

#include <string_view>

#include "rules/rules.h"

namespace tobi {

// Reads KataGo's JSON form of a rule set. What it leaves out is as in the Chinese or the Japanese
// rules, by its scoring. Throws std::invalid_argument on what Tobi cannot play.
Rules parse_kata_rules(std::string_view json);

}  // namespace tobi
