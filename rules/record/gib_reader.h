#pragma once

#include <optional>
#include <string_view>

#include "rules/record/server_record.h"

// GIB is the format of Tygem and its sister servers.

namespace tobi {

bool is_gib(std::string_view text);

// The next game in these lines, or nothing after the last. Throws SgfError.
std::optional<SgfTree> read_gib_game(LineReader& lines);

}  // namespace tobi
