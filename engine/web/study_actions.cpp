#include <array>

#include "ai/benchmark.h"
#include "engine/core/problem/problem_book.h"
#include "engine/core/review/review_output.h"
#include "engine/core/text/values.h"
#include "engine/web/page_engine.h"
#include "rules/record/sgf_reader.h"

namespace tobi {
namespace {

Json setting(Page& page, const PageRequest& request) {
  Settings checked;
  change_setting(checked, request.text("name"), request.text("value"));
  page.address_settings[request.text("name")] = request.text("value");
  return {};
}

bool has_another_game(SgfReader& reader) {
  try {
    return reader.next().has_value();
  } catch (const SgfError&) {
    return true;  // A damaged game counts too.
  }
}

Json review(Page& page, const PageRequest& request) {
  SgfReader reader(request.file);
  const std::optional<SgfTree> tree = reader.next();
  if (!tree) {
    throw Refusal("there is no game");
  }
  const ReviewedGame& game = page.reviewed.emplace(*tree, ReplayOptions{});
  const Review review = review_game(game, {page.settings().playouts},
                                    [](double share) { PageRequest::report(share); });
  return {{"data", viewer_data(game, review)}, {"has_more", has_another_game(reader)}};
}

Json try_line(Page& page, const PageRequest& request) {
  std::vector<Vertex> line;
  std::ranges::transform(request.fields.at("line"), std::back_inserter(line), read_point);
  return trial_data(page.reviewed.value(), request.fields.at("played"), line);
}

Json open_problem(Page&, const PageRequest& request) {
  const Problem problem = first_problem(request.file);
  Json json{{"stones", stones_json(problem.game)}, {"notes", problem.notes}};
  if (problem.target) {
    json["target"] = to_string(*problem.target);
  }
  return json;
}

Game read_position(const PageRequest& request) {
  std::vector<Move> stones;
  for (const Color color : kColors) {
    for (const Json& point : request.fields.at(to_string(color))) {
      stones.push_back({color, read_point(point)});
    }
  }
  Game game(request.fields.at("size"), kJapaneseRules, 0);
  game.set_up(stones);
  return game;
}

Json place(Page&, const PageRequest& request) {
  Game game = read_position(request);
  const Move move{read_color_name(request.text("color")), read_point(request.fields.at("point"))};
  require_legal(game, move);
  game.play(move);
  return stones_json(game);
}

Json fate(Page& page, const PageRequest& request) {
  const Game game = read_position(request);
  require_solvable(game);
  const GroupStatus status = solve_both_ways(game.board(), read_point(request.fields.at("point")),
                                             life_limits(page.settings(), kSecondsForStatus));
  const std::optional<StatusText> settled = settled_text(status);
  const std::string depends = status.attack.is_proven && status.defence.is_proven
                                  ? "It depends on "
                                  : "It probably depends on ";
  Json json{{"headline", settled ? "It is " + settled->state + "."
                                 : depends + (settled_outcome(status) == LifeOutcome::kKo
                                                  ? "a ko."
                                                  : "who plays first.")},
            {"group", points_json(to_vertices(status.attack.group))}};
  for (const LifeAnswer& answer : {status.attack, status.defence}) {
    json["readings"].push_back({{"mover", to_string(answer.question.mover)},
                                {"verdict", verdict_text(game, answer)},
                                {"line", points_json(answer.line)}});
  }
  return json;
}

Json network_speed(Page&, const PageRequest& request) {
  return measure_network(request.fields.at("size"), request.fields.at("seconds"))
      .positions_per_second;
}

}  // namespace

std::span<const PageAction> study_actions() {
  static constexpr auto kActions = std::to_array<PageAction>({
      {"setting", setting},
      {"review", review},
      {"try_line", try_line},
      {"open_problem", open_problem},
      {"place", place},
      {"fate", fate},
      {"network_speed", network_speed},
  });
  return kActions;
}

}  // namespace tobi
