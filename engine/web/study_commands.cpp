#include <array>
#include <nlohmann/json.hpp>

#include "ai/benchmark.h"
#include "engine/commands/go_arguments.h"
#include "engine/review/review.h"
#include "engine/review/viewer_data.h"
#include "engine/solve/verdict.h"
#include "engine/text/values.h"
#include "engine/web/page_commands.h"
#include "gtp/failure.h"
#include "rules/record/sgf_file.h"
#include "rules/record/sgf_reader.h"

namespace tobi {
namespace {

std::string open_review(PageSession& session, gtp::Call& call) {
  SgfReader reader(read_sgf_file(call.arguments.word()));
  const std::optional<SgfTree> tree = reader.next();
  if (!tree) {
    throw gtp::Failure("there is no game");
  }
  session.reviewed = ReviewedGame(*tree, {});
  try {
    return reader.next() ? "more" : "";
  } catch (const SgfError&) {
    return "more";  // A damaged game counts too.
  }
}

const ReviewedGame& game_in_review(const PageSession& session) {
  if (!session.reviewed) {
    throw gtp::Failure("no game is open for review");
  }
  return *session.reviewed;
}

std::string stream_review(PageSession& session, gtp::Call& call) {
  const ReviewedGame& game = game_in_review(session);
  ReviewOptions options;
  options.playouts = session.player.settings().playouts;
  call.answer.open_stream();
  const auto report = [&](double share) { call.answer.stream("progress " + fixed_text(share, 3)); };
  return viewer_data(game, review_game(game, options, report));
}

std::string try_line(PageSession& session, gtp::Call& call) {
  const ReviewedGame& game = game_in_review(session);
  const auto moves_played = read_number<std::size_t>(call.arguments.word(), 0, game.length());
  std::vector<Vertex> line;
  while (!call.arguments.empty()) {
    line.push_back(read_vertex(call.arguments, game.end()));
  }
  return trial_data(game, moves_played, line);
}

std::string group_fate(PageSession& session, gtp::Call& call) {
  constexpr double kSeconds = 3;
  const Game& game = session.game();
  const Vertex stone = read_stone(call.arguments, game);
  const auto [attack, defence] =
      solve_both_ways(game.board(), stone, life_limits(session.player.settings(), kSeconds));
  nlohmann::json readings;
  for (const LifeAnswer& answer : {attack, defence}) {
    nlohmann::json line;
    for (const Vertex move : answer.line) {
      line.push_back(to_string(move));
    }
    readings.push_back({{"mover", to_string(answer.question.mover)},
                        {"outcome", outcome_name(answer.fate.outcome)},
                        {"verdict", verdict_text(game, answer)},
                        {"line", line},
                        {"group", point_names(answer.group)}});
  }
  return readings.dump();
}

std::string network_speed(PageSession& session, gtp::Call& call) {
  const double seconds = read_number(call.arguments.word(), 0.01, 60.0);
  return fixed_text(measure_network(session.game().size(), seconds).positions_per_second, 1);
}

}  // namespace

std::span<const PageCommand> study_commands() {
  static constexpr auto kCommands = std::to_array<PageCommand>({
      {"tobi-open_review", "FILE", "Read a file's first game; answers 'more' if others follow",
       open_review},
      {"tobi-review", "", "Review it: lines of progress, then the viewer's data", stream_review},
      {"tobi-try", "MOVES VERTEX...", "Tobi's answer to a line played after so many of its moves",
       try_line},
      {"tobi-fate", "VERTEX", "As tobi-life, in JSON", group_fate},
      {"tobi-network_speed", "SECONDS", "Network positions a second on this size of board",
       network_speed},
  });
  return kCommands;
}

}  // namespace tobi
