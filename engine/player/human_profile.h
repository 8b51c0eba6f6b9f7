#pragma once

#include <array>
#include <optional>
#include <string_view>

namespace tobi {

// KataGo's name for a kind of player, such as "rank_5k", "preaz_1d", "rank_5k_1d" for Black and
// White, or "proyear_1990", as each colour's skill on the human network's scale. Nothing for ""
// and "_", which stand for none. Throws std::invalid_argument with what it expects.
std::optional<std::array<int, 2>> read_human_profile(std::string_view profile);

}  // namespace tobi
