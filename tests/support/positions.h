#pragma once

#include <string_view>

// Finished games that tests of several layers look at.

namespace tobi {

inline constexpr std::string_view kTwoTerritories = R"(
    . . X . X O . O .
    . . X . X O . O .
    . . X . X O . O .
    . . X . X O . O .
    O . X X X O O O .
    . . X . X O . O .
    . . X . X O . O .
    . . X . X O . O .
    . . X . X O . O .)";

inline constexpr std::string_view kSekiWithEyes = R"(
    . . O X . . X . .
    . . O X . . X . .
    . . O X . . X . .
    O O O X . . X . .
    . . O X . . X . .
    . . O X . . X . .
    O O O X X X X . .
    X X X O O O X . .
    . X . O . O X . .)";

}  // namespace tobi
