#pragma once

#include <string_view>

#include "rules/rules.h"

namespace tobi {

// Reads KataGo's JSON form of a rule set, with its defaults, and passes over unknown keys. Throws
// std::invalid_argument on what Tobi cannot play.
Rules parse_kata_rules(std::string_view json);

}  // namespace tobi
