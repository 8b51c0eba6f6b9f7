#include "engine/review/svg.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "engine/review/review_text.h"
#include "engine/text/text.h"
#include "rules/handicap.h"

namespace tobi {
namespace {

struct Place {
  double x;
  double y;
};

std::string circle(std::string_view kind, Place centre, double radius) {
  return fmt::format("<circle class='{}' cx='{:.5g}' cy='{:.5g}' r='{}'/>", kind, centre.x,
                     centre.y, radius);
}

std::string line(std::string_view kind, Place from, Place to) {
  return fmt::format("<line class='{}' x1='{:.5g}' y1='{:.5g}' x2='{:.5g}' y2='{:.5g}'/>", kind,
                     from.x, from.y, to.x, to.y);
}

// `words` must need no escaping.
std::string label(Place centre, const std::string& words) {
  return fmt::format("<text x='{:.5g}' y='{:.5g}'>{}</text>", centre.x, centre.y, words);
}

std::string picture(std::string_view kind, Place extent, const std::string& content) {
  return fmt::format("<svg class='{}' viewBox='0 0 {} {}'>{}</svg>\n", kind, extent.x, extent.y,
                     content);
}

// One, two or five times a power of ten, that divides `range` into at most `parts`.
int round_step(double range, int parts) {
  for (int power = 1;; power *= 10) {
    for (const int step : {power, 2 * power, 5 * power}) {
      if (range <= static_cast<double>(step) * parts) {
        return step;
      }
    }
  }
}

}  // namespace

std::string board_svg(const Game& game, Move played, Vertex better) {
  constexpr double kCell = 20;
  constexpr double kStone = 9.5;
  const int last = game.size() - 1;
  const auto place = [&](Vertex vertex) {
    return Place{kCell * (vertex.x + 1.7), kCell * (last - vertex.y + 0.8)};
  };
  std::string content;
  for (int i = 0; i <= last; ++i) {
    content += line("grid", place({i, 0}), place({i, last})) +
               line("grid", place({0, i}), place({last, i})) +
               label(place({i, -1}), {column_letter(i)}) +
               label(place({-1, i}), std::to_string(i + 1));
  }
  for (const Vertex star : star_points(game.size())) {
    content += circle("star", place(star), 2);
  }
  for (const Color color : kColors) {
    for (const Vertex stone : to_vertices(game.board().stones(color))) {
      content += circle(to_string(color), place(stone), kStone);
    }
  }
  if (!game.moves().empty() && !game.moves().back().vertex.is_pass()) {
    content += circle("last", place(game.moves().back().vertex), 3);
  }
  if (!played.vertex.is_pass()) {
    content += circle(to_string(played.color), place(played.vertex), kStone) +
               circle("played", place(played.vertex), 6);
  }
  if (!better.is_pass()) {
    content += circle("better", place(better), 7);
  }
  const double extent = kCell * (last + 2.5);
  return picture("board", {extent, extent}, content);
}

std::string graph_svg(const ReviewedGame& game, const Review& review) {
  static constexpr Place kExtent{800, 260};
  static constexpr Place kMargin{48, 24};
  double reach = 10;
  for (const MoveReview& move : review.moves) {
    reach = std::max({reach, std::abs(move.before.lead), std::abs(move.after.lead)});
  }
  const auto moves = static_cast<double>(game.length());
  const auto place = [&](double move, double lead) {
    return Place{kMargin.x + (kExtent.x - kMargin.x - 16) * move / moves,
                 kExtent.y / 2 - (kExtent.y / 2 - kMargin.y) * lead / reach};
  };
  std::string content;
  const int points = round_step(reach, 3);
  for (int lead = -static_cast<int>(reach) / points * points; lead <= reach; lead += points) {
    content += line(lead == 0 ? "axis" : "rule", place(0, lead), place(moves, lead)) +
               label({kMargin.x / 2, place(0, lead).y}, score_text(lead));
  }
  for (int move = 0; move <= moves; move += round_step(moves, 12)) {
    content += label({place(move, 0).x, kExtent.y - 8}, std::to_string(move));
  }
  const auto point_text = [](Place at) { return fmt::format("{:.1f},{:.1f} ", at.x, at.y); };
  content +=
      "<polyline class='score' points='" + point_text(place(0, review.moves.front().before.lead));
  for (std::size_t number = 0; number < game.length(); ++number) {
    content += point_text(place(static_cast<double>(number + 1), review.moves[number].after.lead));
  }
  content += "'/>";
  for (const Color color : kColors) {
    for (const Mistake& mistake : review.mistakes[index(color)]) {
      const std::size_t number = mistake.number;
      const Place centre = place(static_cast<double>(number + 1), review.moves[number].after.lead);
      content += fmt::format("<a href='#move-{}'><title>{}</title>{}</a>", number + 1,
                             mistake_title(game, mistake), circle(to_string(color), centre, 5));
    }
  }
  return picture("graph", kExtent, content);
}

}  // namespace tobi
