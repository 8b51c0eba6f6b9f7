#include "engine/core/score/score_sheet.h"

#include <algorithm>
#include <sstream>

#include "engine/core/score/agreed_count.h"
#include "engine/core/text/text.h"

namespace tobi {
namespace {

constexpr std::array kDeadMarks{'x', 'o'};
constexpr std::array kTerritoryMarks{'b', 'w'};

void write_heading(std::ostream& out, const ScoredRecord& record) {
  for (const Color color : kColors) {
    const std::string player = record.names[index(color)] + ' ' + record.ranks[index(color)];
    if (!trim_space(player).empty()) {
      out << color_name(color) << ": " << printable(trim_space(player)) << '\n';
    }
  }
  const Game& game = record.game;
  out << "Rules: " << game.rules().name << ", komi " << number_text(game.komi());
  if (game.handicap() > 0) {
    out << ", handicap " << game.handicap();
  }
  out << '\n' << notes_text(record.notes);
}

void write_list(std::ostream& out, const std::string& title, std::vector<Vertex> vertices) {
  constexpr std::size_t kPerLine = 16;
  std::ranges::sort(vertices);
  for (std::size_t i = 0; i < vertices.size(); ++i) {
    if (i % kPerLine == 0) {
      out << (i == 0 ? title + ':' : '\n' + std::string(title.size() + 1, ' '));
    }
    out << ' ' << to_string(vertices[i]);
  }
  out << (vertices.empty() ? "" : "\n");
}

void write_board(std::ostream& out, const Game& game, const FinalCount& count) {
  out << '\n' << board_diagram(game, count_marks(game, count)) << "\n\n";
  out << "X O stones   x o dead stones   b w territory   . neutral"
      << (count.is_finished() ? "\n" : "   ? unsettled\n");
  write_list(out, "Dead", count.with_status(PointStatus::kDead));
  write_list(out, "In seki", count.with_status(PointStatus::kSeki));
  write_list(out, "Unsettled stones", to_vertices(count.unsettled - game.board().empty()));
  for (const Color color : kColors) {
    if (count.sides[index(color)].defences > 0) {
      write_list(out, color_name(color) + " must still defend at",
                 to_vertices(count.defences[index(color)]));
    }
  }
}

// A row for each ten, with the running total beside it.
void write_rows(std::ostream& out, const std::string& points) {
  constexpr std::size_t kRow = 10;
  for (std::size_t start = 0; start < points.size(); start += kRow) {
    std::string row = points.substr(start, kRow);
    const std::size_t total = start + row.size();
    row.resize(kRow, ' ');
    out << "   ";
    for (const char point : row) {
      out << ' ' << point;
    }
    out << "   " << total << '\n';
  }
}

void write_side(std::ostream& out, const SideSheet& side, Color color) {
  out << '\n' << color_name(color) << " has ";
  for (const std::string& line : side.before_rows) {
    out << (&line == &side.before_rows.front() ? "" : "  ") << line << '\n';
  }
  write_rows(out, std::string(side.territory, kTerritoryMarks[index(color)]) +
                      std::string(side.stones, color == Color::kBlack ? 'X' : 'O'));
  for (const std::string& line : side.after_rows) {
    out << "  " << line << '\n';
  }
  out << "  total " << number_text(side.total) << '\n';
}

void write_result(std::ostream& out, const ScoredRecord& record) {
  const std::string result = score_text(record.count.expected_lead());
  if (record.count.is_finished()) {
    out << "\nResult: " << result << (result == "0" ? " (a draw)\n" : "\n");
  } else {
    out << "\nThe game is not finished: some borders or groups are unsettled.\n"
        << "Estimate: " << result
        << (record.count.forecast ? ", by the network, since it is too early to count\n" : "\n");
  }
  if (!record.recorded_result.empty()) {
    out << "Recorded in the file: " << printable(record.recorded_result) << '\n';
  }
}

}  // namespace

ScoredRecord score_record(const SgfTree& tree, const ReplayOptions& overrides) {
  const Game game = replay_sgf(tree, overrides);
  const auto text = [&](std::string_view name) { return std::string(tree.info(name)); };
  const std::optional<MarkedTerritory> marked = marked_territory(tree, game);
  return {.game = game,
          .count = marked ? agreed_count(game, marked) : count_or_forecast(game),
          .names = {text("PB"), text("PW")},
          .ranks = {text("BR"), text("WR")},
          .recorded_result = text("RE"),
          .notes = reading_notes(tree, overrides, game)};
}

BoardMarks count_marks(const Game& game, const FinalCount& count) {
  BoardMarks marks;
  const auto mark = [&](const PointSet& points, char symbol) {
    for (const Vertex vertex : to_vertices(points & game.board().empty())) {
      marks[vertex] = symbol;
    }
  };
  mark(game.board().empty(), '.');
  for (const Color color : kColors) {
    mark(count.territory[index(color)], kTerritoryMarks[index(color)]);
  }
  mark(count.unsettled, '?');
  for (const Vertex stone : count.with_status(PointStatus::kDead)) {
    marks[stone] = kDeadMarks[game.stone_at(stone) == Color::kBlack ? 0 : 1];
  }
  return marks;
}

SideSheet side_sheet(const Game& game, const Count& count, Color color) {
  const SideCount& own = count.sides[index(color)];
  const SideCount& other = count.sides[index(opponent(color))];
  // Where prisoners do not fit into a territory, both sides add theirs instead.
  const bool fills_in = own.territory - own.defences >= other.stones_taken() &&
                        other.territory - other.defences >= own.stones_taken();
  const int lost = fills_in ? other.stones_taken() : 0;
  const int kept = fills_in ? 0 : own.stones_taken();
  const int left = own.territory - own.defences - lost;
  SideSheet side{{},
                 std::max(left, 0),
                 own.stones,
                 {},
                 left + kept + own.stones + own.neutral + own.komi + own.handicap_points};
  const auto add = [](std::vector<std::string>& lines, bool applies, const std::string& line) {
    lines.insert(lines.end(), applies ? 1 : 0, line);
  };
  add(side.before_rows, true,
      counted(own.territory, "point") + " of territory" +
          (game.rules().counting == Counting::kArea ? " and " + counted(own.stones, "stone") : ""));
  add(side.before_rows, own.defences > 0, "less " + counted(own.defences, "defensive move"));
  add(side.before_rows, lost > 0,
      "less " + counted(lost, "prisoner") + " filled in (" + std::to_string(other.prisoners) +
          " captured, " + std::to_string(other.dead_stones) + " dead)");
  add(side.after_rows, kept > 0, "plus " + counted(kept, "prisoner") + " taken");
  add(side.after_rows, own.neutral > 0,
      "plus " + counted(own.neutral, "neutral point") + " still to fill");
  add(side.after_rows, own.komi != 0, "plus komi " + number_text(own.komi));
  add(side.after_rows, own.handicap_points != 0,
      "plus " + std::to_string(own.handicap_points) + " for the handicap");
  return side;
}

std::string count_text(const Game& game, const Count& count) {
  std::ostringstream out;
  for (const Color color : kColors) {
    write_side(out, side_sheet(game, count, color), color);
  }
  return out.str();
}

std::string score_sheet(const ScoredRecord& record) {
  std::ostringstream out;
  write_heading(out, record);
  if (record.count.forecast) {
    out << '\n' << board_diagram(record.game) << '\n';
  } else {
    write_board(out, record.game, record.count);
    out << count_text(record.game, record.count);
  }
  write_result(out, record);
  return out.str();
}

}  // namespace tobi
