#include "engine/score/score_sheet.h"

#include <algorithm>
#include <sstream>

#include "engine/text/text.h"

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
  out << '\n';
  for (const std::string& note : record.notes) {
    out << "Note: " << note << ".\n";
  }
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

// Both return the points that the side has on the board.
int write_territory(std::ostream& out, const Count& count, Color color) {
  const SideCount& own = count.sides[index(color)];
  const SideCount& other = count.sides[index(opponent(color))];
  const int left = territory_left(count, color);
  out << counted(own.territory, "point") << " of territory\n";
  if (own.defences > 0) {
    out << "  less " << counted(own.defences, "defensive move") << '\n';
  }
  if (const int lost = other.prisoners + other.dead_stones; lost > 0) {
    out << "  less " << counted(lost, "prisoner") << " filled in (" << other.prisoners
        << " captured, " << other.dead_stones << " dead)\n";
  }
  if (left < 0) {
    out << "  with no room for " << counted(-left, "prisoner") << '\n';
  }
  write_rows(out, std::string(std::max(left, 0), kTerritoryMarks[index(color)]));
  return left;
}

int write_area(std::ostream& out, const Count& count, Color color) {
  const SideCount& own = count.sides[index(color)];
  out << counted(own.territory, "point") << " of territory and " << counted(own.stones, "stone")
      << '\n';
  write_rows(out, std::string(own.territory, kTerritoryMarks[index(color)]) +
                      std::string(own.stones, color == Color::kBlack ? 'X' : 'O'));
  return own.territory + own.stones;
}

void write_side(std::ostream& out, const Game& game, const Count& count, Color color) {
  const SideCount& side = count.sides[index(color)];
  out << '\n' << color_name(color) << " has ";
  const int points = game.rules().counting == Counting::kArea ? write_area(out, count, color)
                                                              : write_territory(out, count, color);
  if (side.komi != 0) {
    out << "  plus komi " << number_text(side.komi) << '\n';
  }
  if (side.handicap_points != 0) {
    out << "  plus " << side.handicap_points << " for the handicap\n";
  }
  out << "  total " << number_text(points + side.komi + side.handicap_points) << '\n';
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

int territory_left(const Count& count, Color color) {
  const SideCount& own = count.sides[index(color)];
  const SideCount& other = count.sides[index(opponent(color))];
  return own.territory - own.defences - other.prisoners - other.dead_stones;
}

std::string count_text(const Game& game, const Count& count) {
  std::ostringstream out;
  for (const Color color : kColors) {
    write_side(out, game, count, color);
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

PointSet counted_as_dead(const Count& count) {
  PointSet dead;
  for (const Vertex stone : count.with_status(PointStatus::kDead)) {
    dead.set(GameGrid::point(stone));
  }
  return dead;
}

PointSet with_chain_changed(const Game& game, const PointSet& dead, Vertex stone) {
  const PointSet chain = game.board().chain_stones(GameGrid::point(stone));
  return (dead & chain).any() ? dead - chain : dead | chain;
}

}  // namespace tobi
