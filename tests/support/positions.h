#pragma once

#include <string_view>

// Positions that several tests look at.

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

// Black's H5 saves five stones.
inline constexpr std::string_view kFiveInAtari = R"(
    . . . . . . . . .
    . . . . . . . . .
    . . X . . . . . .
    . . O O O O O . .
    . O X X X X X . .
    . . O O O O O . .
    . . . . . . . X .
    . . X . X . X . .
    . . . . . . . . .)";

// White's lower group lives or dies at B1.
inline constexpr std::string_view kThreeToKill = R"(
    . X . X O . O
    X X X X O O .
    . X . X O . O
    X X X X X O O
    X X X X X X O
    O O O O X X O
    . . . O X X O)";

// The ladders on F7 fail, and a net works.
inline constexpr std::string_view kBrokenLadder = R"(
    . . . . . . . . .
    . . . . . X X . .
    . . . . . O X . .
    . . . . . . X . .
    . . . . . . . . .
    . O . . . . . . .
    . . O . . . . . .
    . . . O . . . . .
    . . . . . . . . .)";

}  // namespace tobi
