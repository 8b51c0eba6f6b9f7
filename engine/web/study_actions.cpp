#include <array>
#include <cmath>

#include "engine/core/practice/homework.h"
#include "engine/core/practice/own_mistakes.h"
#include "engine/core/study/study.h"
#include "engine/core/text/values.h"
#include "engine/web/page_engine.h"
#include "rules/record/sgf_editing.h"
#include "rules/record/sgf_reader.h"
#include "rules/record/sgf_repair.h"
#include "rules/record/sgf_writer.h"

namespace tobi {
namespace {

// The request's file is the record.
Study study_in(const PageRequest& request) {
  return {parse_sgf(request.file), request.fields.at("path")};
}

bool has_another_game(SgfReader& reader) {
  try {
    return reader.next().has_value();
  } catch (const SgfError&) {
    return true;  // A damaged game counts too.
  }
}

Json game_json(SgfTree tree, bool has_more) {
  constexpr std::size_t kMostNodes = 200'000;
  if (tree.nodes.size() > kMostNodes) {
    throw Refusal("a record may have " + std::to_string(kMostNodes) + " nodes");
  }
  if (const LongestLine longest = longest_line(tree); longest.is_the_game()) {
    promote_line(tree, longest.last_node);
  }
  Study study(to_valid_ff4(tree), {});
  study.go_to_main_line_move(1);
  study.position();  // A record that cannot even start is refused now.
  return {{"sgf", write_sgf(study.tree())},
          {"has_moves", study.moves_played() > 0},
          {"has_more", has_more}};
}

void add_problems(const ProblemBook& book, const std::string& name, Json& json) {
  constexpr std::size_t kMostProblems = 5'000;
  for (std::size_t number = 0; number < book.size(); ++number) {
    if (json["exercises"].size() >= kMostProblems) {
      throw Refusal("a book may have " + std::to_string(kMostProblems) + " problems");
    }
    const std::string title =
        "Problem " + std::to_string(json["exercises"].size() + 1) + " of " + name;
    try {
      for (const Problem& question : book.questions(number)) {
        practice::Exercise exercise = practice::homework_from(book, question);
        exercise.origin = title;
        json["exercises"].push_back(exercise_json(exercise));
      }
    } catch (const SgfError& error) {
      json["faults"].push_back(error.what());
    }
  }
}

// A game, or a book of problems.
Json open_file(Page&, const PageRequest& request) {
  SgfReader reader(request.file);
  Json json{{"exercises", Json::array()}, {"faults", Json::array()}};
  std::optional<SgfTree> first;
  for (bool goes_on = true; goes_on;) {
    try {
      const std::optional<SgfTree> tree = reader.next();
      goes_on = tree.has_value();
      if (tree) {
        const ProblemBook book(*tree);
        // A game against Tobi may start from a set-up position.
        if ((book.is_game() || tree->find("TOBIV") != nullptr) && json["exercises"].empty()) {
          first = tree;
          break;
        }
        first = first ? first : tree;
        add_problems(book, request.text("name"), json);
      }
    } catch (const SgfError& error) {
      json["faults"].push_back(error.what());
    }
  }
  if (!json["exercises"].empty()) {
    return json;
  }
  if (!first || !json["faults"].empty()) {
    throw Refusal(json["faults"].empty() ? "there is no game"
                                         : json["faults"][0].get<std::string>());
  }
  return game_json(std::move(*first), has_another_game(reader));
}

Json exercise_record(Page&, const PageRequest& request) {
  const practice::Exercise exercise = practice::read_exercise(request.fields.at("exercise"));
  return {{"sgf", write_sgf(exercise_tree(exercise))},
          {"part", part_json(part_in_play(exercise))},
          {"path", exercise.last_move.is_pass() ? NodePath() : NodePath{0, 0}},
          {"target", to_string(exercise.target)}};
}

// Returns whether the record has changed.
bool edit(Study& study, const Json& change) {
  if (change.contains("to_move_number")) {
    study.go_to_main_line_move(change["to_move_number"]);
  }
  study.step(change.value("step", 0));
  study.change_variation(change.value("variation", 0));
  bool has_changed = false;
  if (change.contains("play")) {
    Color color = change.contains("first") ? read_color_name(change["first"].get<std::string>())
                                           : study.position().to_move();
    for (const Vertex move : read_points(change["play"])) {
      has_changed |= study.play({std::exchange(color, opponent(color)), move});
    }
  }
  if (change.contains("set_up")) {
    study.set_up(read_point(change["set_up"]), parse_color(change.at("stone").get<std::string>()));
  } else if (change.contains("turn")) {
    study.set_turn(read_color_name(change["turn"].get<std::string>()));
  } else if (change.contains("comment")) {
    study.set_comment(change["comment"]);
  } else if (change.contains("remove")) {
    study.remove();
  } else {
    return has_changed;
  }
  return true;
}

Json study_view(Page&, const PageRequest& request) {
  constexpr int kStepsInSight = 7;
  Study study = study_in(request);
  const bool has_changed = edit(study, request.fields.at("change"));
  const Game game = study.position();
  Json json{{"path", study.path()},
            {"board", board_json(game)},
            {"to_move", to_string(game.to_move())},
            {"played", study.moves_played()},
            {"is_on_main_line", study.is_on_main_line()},
            {"comment", study.comment()}};
  for (const Study::Branch& branch : study.outline(kStepsInSight)) {
    json["outline"].push_back({{"path", branch.path},
                               {"row", branch.row},
                               {"parent_row", branch.parent_row},
                               {"color", branch.move ? to_string(branch.move->color) : ""},
                               {"point", branch.move ? to_string(branch.move->vertex) : ""}});
  }
  if (has_changed) {
    json["sgf"] = write_sgf(study.tree());
  }
  return json;
}

// A worker cannot be interrupted, so the page asks again and again, and the tree grows each time.
Json analyse(Page& page, const PageRequest& request) {
  constexpr double kSecondsForSlice = 0.35;
  constexpr std::size_t kMostCandidates = 5;
  const Game game = study_in(request).position();
  SearchRequest wanted;
  wanted.color = game.to_move();
  wanted.limits = limits_of(page.settings().playouts, kSecondsForSlice);
  const SearchResult result =
      (page.analysis ? *page.analysis : page.analysis.emplace(page.settings().search))
          .run(game, wanted);
  Json json{{"visits", result.visits}};
  for (const Candidate& move : result.candidates) {
    if (!json.contains("candidates") ||
        (json["candidates"].size() < kMostCandidates && move.visits > 1)) {
      const double lead = std::round(2 * move.score_lead) / 2;
      json["candidates"].push_back({{"point", to_string(move.move)},
                                    {"lead", lead},
                                    {"text", expected_lead_text(sign(game.to_move()) * lead)}});
    }
  }
  for (const Vertex point : in_reading_order(to_vertices(game.board().on_board()))) {
    json["ownership"].push_back(
        std::round(10.0 * sign(game.to_move()) * result.ownership[point.index(game.size())]) / 10);
  }
  return json;
}

Json fate(Page& page, const PageRequest& request) {
  const Game game = study_in(request).position();
  const Vertex stone = read_point(request.fields.at("point"));
  require_solvable(game);
  require_stone(game, stone);
  const GroupStatus status =
      solve_both_ways(game.board(), stone, life_limits(page.settings(), kSecondsForStatus));
  Json json{{"headline", status_headline(status)},
            {"group", points_json(to_vertices(status.attack.group))}};
  for (const LifeAnswer& answer : {status.attack, status.defence}) {
    MoveLine line = answer.line;
    while (!line.empty() && line.back().is_pass()) {
      line.pop_back();
    }
    json["readings"].push_back({{"mover", to_string(answer.question.mover)},
                                {"verdict", verdict_text(game, answer)},
                                {"line", points_json(line)}});
  }
  return json;
}

Json mistake_exercise(Page&, const PageRequest& request) {
  Study study = study_in(request);
  const int number = request.fields.at("move_number");
  study.go_to_main_line_move(number - 1);
  practice::Exercise exercise = practice::exercise_at(
      study.position(), read_point(request.fields.at("better")), request.fields.at("lead"));
  exercise.theme = find_theme(request.text("theme"));
  exercise.origin = "Move " + std::to_string(number) + " of " + request.text("name");
  return exercise_json(exercise);
}

}  // namespace

std::span<const PageAction> study_actions() {
  static constexpr auto kActions = std::to_array<PageAction>({
      {"open_file", open_file},
      {"exercise_record", exercise_record},
      {"study", study_view},
      {"analyse", analyse},
      {"fate", fate},
      {"mistake_exercise", mistake_exercise},
  });
  return kActions;
}

}  // namespace tobi
