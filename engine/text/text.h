#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "rules/game.h"

namespace tobi {

// One line of valid UTF-8 that cannot move a terminal's cursor, or reorder the text around it.
std::string printable(std::string_view text);

// With exactly `decimals` digits after a point, whatever the locale, and never "-0".
std::string fixed_text(double value, int decimals);

// With as many digits as it needs, up to six after the point: "7", "6.5".
std::string number_text(double value);

// "1 stone", "2 stones".
std::string counted(int count, const std::string& thing);

// "Black" or "White".
std::string color_name(Color color);

// "B+31", "W+2.5" or "0".
std::string score_text(double black_lead);

// A sentence for a beginner.
std::string why_illegal(Legality legality, Vertex vertex);

// In the order given, with spaces between.
std::string vertices_text(const std::vector<Vertex>& vertices);

// From the top left, row by row.
std::vector<Vertex> in_reading_order(std::vector<Vertex> vertices);

// One word for each point, top row first.
std::string grid_text(int size, const std::function<std::string(Vertex)>& word,
                      char row_separator = '\n');

}  // namespace tobi
