#include <algorithm>
#include <array>

#include "engine/commands/commands.h"
#include "engine/commands/go_arguments.h"
#include "engine/commands/gogui.h"
#include "engine/commands/session.h"
#include "engine/core/text/text.h"
#include "rules/text.h"

namespace tobi {
namespace {

// In the order of PointStatus.
constexpr auto kStatusNames = std::to_array<std::string_view>(
    {"alive", "dead", "seki", "dame", "black_territory", "white_territory"});

PointStatus read_status(gtp::Arguments& arguments) {
  const std::string& text = arguments.word();
  const auto index =
      std::find(kStatusNames.begin(), kStatusNames.end(), lower_case(text)) - kStatusNames.begin();
  if (index == std::ssize(kStatusNames)) {
    throw SyntaxError(text, "alive, dead, seki, dame, black_territory or white_territory");
  }
  return static_cast<PointStatus>(index);
}

const FinalCount& count_for(Session& session, const gtp::Call& call) {
  return session.count(&call.line.is_interrupted);
}

std::string final_score(Session& session, gtp::Call& call) {
  return score_text(count_for(session, call).expected_lead());
}

std::string final_status(Session& session, gtp::Call& call) {
  const Vertex vertex = read_point(call.arguments, session.game());
  return std::string(kStatusNames[static_cast<int>(count_for(session, call).status(vertex))]);
}

// A line for each chain, or one line of empty points.
std::string final_status_list(Session& session, gtp::Call& call) {
  const PointStatus status = read_status(call.arguments);
  const std::vector<Vertex> points = in_reading_order(count_for(session, call).with_status(status));
  if (!points.empty() && !session.game().stone_at(points.front())) {
    return vertices_text(points);
  }
  std::string text;
  PointSet listed;
  for (const Vertex stone : points) {
    if (!listed.test(GameGrid::point(stone))) {
      const PointSet chain = session.game().board().chain_stones(GameGrid::point(stone));
      text += vertices_text(in_reading_order(to_vertices(chain))) + "\n";
      listed |= chain;
    }
  }
  return text;
}

std::string estimate_score(Session& session, gtp::Call& call) {
  // An opening can look settled too, so the count is trusted only once somebody has passed.
  if (session.game().consecutive_passes() >= 2 ||
      (session.game().consecutive_passes() == 1 && count_for(session, call).is_finished())) {
    return final_score(session, call);
  }
  return estimated_score_text(evaluate_position(session, call), session.game().to_move());
}

// GNU Go's form, whose bounds are White's lead.
std::string score_with_bounds(Session& session, gtp::Call& call) {
  const double lead = count_for(session, call).expected_lead();
  const std::string bound = fixed_text(-lead, 1);
  return score_text(lead) + " (upper bound: " + bound + ", lower: " + bound + ")";
}

std::string territory(Session& session, gtp::Call& call) {
  const FinalCount& count = count_for(session, call);
  return grid_text(count.size, [&](Vertex vertex) {
    const Point point = GameGrid::point(vertex);
    return count.territory[index(Color::kBlack)].test(point)   ? "b"
           : count.territory[index(Color::kWhite)].test(point) ? "w"
                                                               : ".";
  });
}

}  // namespace

std::span<const SessionCommand> score_commands() {
  static constexpr auto kCommands = std::to_array<SessionCommand>({
      {"final_score", "", "The result if the game ended now", final_score},
      {"final_status", "VERTEX", "What a point would count as", final_status},
      {"final_status_list", "STATUS", "Every point that would count as this", final_status_list},
      {"estimate_score", "", "The expected result, at any point of the game", estimate_score},
      {"new_score", "", "As final_score, in GNU Go's longer form", score_with_bounds},
      {"tobi-territory", "", "The counted territories, as a GoGui board", territory},
  });
  return kCommands;
}

}  // namespace tobi
