#pragma once

#include <ostream>
#include <string>
#include <string_view>
#include <vector>

#include "rules/game.h"

namespace tobi {

// Sets up a square position drawn top row first: X is Black, O is White, '.' is empty.
Game game_from_diagram(std::string_view diagram, const Rules& rules = kChineseRules,
                       double komi = 7.5);

// A vertex such as "D4" or "pass". Throws on anything else.
Vertex at(std::string_view name);

// Several vertices, such as "D4 E5".
std::vector<Vertex> vertices(std::string_view names);
PointSet points(std::string_view names);

// Plays legal moves such as "B D4, W E5". Throws on an illegal one.
void play(Game& game, std::string_view moves);

// Lets a failed assertion show the vertex.
std::ostream& operator<<(std::ostream& out, Vertex vertex);

}  // namespace tobi
