#include "rules/record/server_record.h"

#include <algorithm>

#include "rules/game.h"
#include "rules/handicap.h"
#include "rules/record/encoding.h"
#include "rules/record/sgf_values.h"

namespace tobi {
namespace {

// One header can mix lines in UTF-8 with lines in a legacy encoding.
std::string legacy_lines(std::string_view header) {
  std::string legacy;
  LineReader lines(header);
  while (const std::optional<std::string_view> line = lines.next()) {
    legacy.append(is_utf8(*line) ? "" : *line) += '\n';
  }
  return legacy;
}

}  // namespace

std::optional<std::string_view> LineReader::next() {
  if (rest_.empty()) {
    return std::nullopt;
  }
  const std::string_view line = rest_.substr(0, rest_.find_first_of("\r\n"));
  rest_.remove_prefix(line.size());
  rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : rest_.empty() ? 0 : 1);
  ++line_;
  return trim_space(line);
}

std::string sgf_date(std::string_view text) {
  constexpr std::string_view kDigits = "0123456789";
  std::string date;
  for (const std::size_t width : {4, 2, 2}) {
    text.remove_prefix(std::min(text.size(), text.find_first_of(kDigits)));
    const std::string_view part = text.substr(0, std::min(width, text.find_first_not_of(kDigits)));
    if (part.size() < width - 1) {
      return "";
    }
    date.append(date.empty() ? "" : "-").append(width - part.size(), '0').append(part);
    text.remove_prefix(part.size());
  }
  return date;
}

ServerRecord::ServerRecord(int size, SgfPlace place) : size_(size) {
  if (size < 1 || size > kMaxBoardSize) {
    throw SgfError("the board size is not from 1 to " + std::to_string(kMaxBoardSize), place);
  }
  set("GM", "1");
  set("FF", "4");
  set("SZ", std::to_string(size));
}

void ServerRecord::set(std::string_view name, std::string_view value) {
  if (!trim_space(value).empty()) {
    tree_.nodes.front().set(name, {std::string(trim_space(value))});
  }
}

void ServerRecord::set_handicap(int stones, SgfPlace place) {
  if (stones < 0 || stones > std::max(1, max_fixed_handicap(size_))) {
    throw SgfError("a handicap of " + std::to_string(stones) + " has no fixed placement here",
                   place);
  }
  if (stones < 2) {
    return;
  }
  std::vector<std::string> points;
  for (const Vertex stone : fixed_handicap(size_, stones)) {
    points.push_back(to_sgf(stone, size_));
  }
  set("HA", std::to_string(stones));
  tree_.nodes.front().set("AB", std::move(points));
  to_move_ = Color::kWhite;
}

void ServerRecord::add_stone(Color color, int column, int row, SgfPlace place) {
  if (std::min(column, row) < 0 || std::max(column, row) >= size_) {
    throw SgfError("move " + std::to_string(moves() + 1) + " is off the board", place);
  }
  add_move({color, {column, size_ - 1 - row}}, place);
}

void ServerRecord::add_pass(Color color, SgfPlace place) {
  add_move({color, kPassVertex}, place);
}

void ServerRecord::add_move(Move move, SgfPlace place) {
  if (moves() == kMaxGameMoves) {
    throw SgfError("the game has more than " + std::to_string(kMaxGameMoves) + " moves", place);
  }
  const int node = tree_.add_child(moves());
  tree_.nodes[node].properties.push_back(
      {color_letter(move.color), {to_sgf(move.vertex, size_)}, place});
  to_move_ = opponent(move.color);
}

SgfTree ServerRecord::finish(std::string_view header, int stated_moves) && {
  if (moves() < stated_moves) {
    warn("the file has " + std::to_string(moves()) + " of the " + std::to_string(stated_moves) +
         " moves that it announces, and may be cut short");
  }
  const std::string charset = is_utf8(header) ? "" : recognised_charset(legacy_lines(header));
  for (SgfProperty& property : tree_.nodes.front().properties) {
    if (std::string& value = property.values.front(); !is_utf8(value)) {
      value = to_utf8(value, charset);
      tree_.guessed_encoding = charset;
    }
  }
  return std::move(tree_);
}

}  // namespace tobi
