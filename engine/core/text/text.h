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

// "nine", but "13".
std::string in_words(int count);
// What follows "your": "stone", "three stones".
std::string stones_text(int count);
// "one liberty", "three liberties".
std::string liberties_text(int count);
std::string capitalised(std::string_view text);
// Two sentences, either of which may be empty.
std::string joined(const std::string& first, const std::string& second);

// Wraps a paragraph of ASCII for a terminal, and indents each of its lines.
void add_paragraph(std::vector<std::string>& lines, std::string_view text, std::size_t indent);

// "Black" or "White".
std::string color_name(Color color);

// "B+31", "W+2.5" or "0".
std::string score_text(double black_lead);

// "Black by 3.5", or "a draw".
std::string lead_text(double black_lead);
// The same for a rounded estimate, where nought is no draw.
std::string expected_lead_text(double black_lead);

// "D4 is occupied".
std::string illegal_move_text(Legality legality, Vertex vertex);
// The same as a sentence, with what a beginner needs to know.
std::string why_illegal(Legality legality, Vertex vertex);

std::string with_line_ends(const std::vector<std::string>& lines);

// In the order given, with spaces between.
std::string vertices_text(const std::vector<Vertex>& vertices);

// From the top left, row by row.
std::vector<Vertex> in_reading_order(std::vector<Vertex> vertices);

// One word for each point, top row first.
std::string grid_text(int size, const std::function<std::string(Vertex)>& word,
                      char row_separator = '\n');

// A checksum inside a file that holds only Tobi's work. While it is right, nobody has added to the
// file, and Tobi may replace it.

inline constexpr std::string_view kBlankSeal = "tobi-seal-0000000000000000";

// Fills in the first blank seal of the text.
std::string sealed(std::string text);
bool has_unbroken_seal(const std::string& text);

// Lizzie takes the second field for Leela Zero's, and needs an integer of at least 15 there.
inline constexpr std::string_view kVersion = TOBI_VERSION;

}  // namespace tobi
