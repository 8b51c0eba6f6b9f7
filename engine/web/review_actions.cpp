#include <array>

#include "engine/core/practice/own_mistakes.h"
#include "engine/core/review/geometry.h"
#include "engine/core/review/habits.h"
#include "engine/core/review/review_output.h"
#include "engine/web/page_engine.h"
#include "rules/record/sgf_reader.h"

// One worker puts a review together. Each runs tasks, whose results pass through the page.

namespace tobi {
namespace {

Json task_json(const ReviewTask& task) {
  return {task.kind, task.number, task.playouts};
}

ReviewTask read_task(const Json& json) {
  return {json.at(0), json.at(1), json.at(2)};
}

Json assessment_json(const Assessment& found) {
  return {found.lead, found.win_rate, points_json(found.best_line), found.ownership,
          points_json(found.good_moves)};
}

Assessment read_assessment(const Json& json) {
  return {json.at(0), json.at(1), read_points(json.at(2)), json.at(3), read_points(json.at(4))};
}

Json reason_json(const Reason& reason) {
  return {reason.theme,
          reason.text,
          reason.purpose.in_context,
          reason.purpose.alone,
          reason.detail,
          points_json(to_vertices(reason.stake)),
          points_json(reason.better_line),
          points_json(reason.refutation)};
}

Reason read_reason(const Json& json) {
  PointSet stake;
  for (const Vertex point : read_points(json.at(5))) {
    stake |= point_set(point);
  }
  return {json.at(0),
          json.at(1),
          {json.at(2), json.at(3)},
          json.at(4),
          stake,
          read_points(json.at(6)),
          read_points(json.at(7))};
}

Json result_json(const TaskResult& result) {
  Json json{{"task", task_json(result.task)}, {"likelihoods", Json::array()}};
  for (const MoveReview& move : result.moves) {
    json["moves"].push_back({assessment_json(move.before), assessment_json(move.after),
                             move.after_better ? assessment_json(*move.after_better) : Json(),
                             move.loss, move.reason ? reason_json(*move.reason) : Json()});
  }
  for (const std::optional<SkillLikelihoods>& likelihoods : result.likelihoods) {
    json["likelihoods"].push_back(likelihoods ? Json(*likelihoods) : Json());
  }
  return json;
}

TaskResult read_result(const Json& json) {
  TaskResult result{read_task(json.at("task")), {}};
  for (const Json& move : json.at("moves")) {
    result.moves.push_back(
        {read_assessment(move.at(0)), read_assessment(move.at(1)),
         move.at(2).is_null() ? std::nullopt : std::optional(read_assessment(move[2])), move.at(3),
         0, move.at(4).is_null() ? std::nullopt : std::optional(read_reason(move[4]))});
  }
  for (const Json& likelihoods : json.at("likelihoods")) {
    result.likelihoods.push_back(
        likelihoods.is_null() ? std::nullopt : std::optional(likelihoods.get<SkillLikelihoods>()));
  }
  return result;
}

ReviewedGame game_to_review(const std::string& sgf) {
  return {parse_sgf(sgf), {}, {"", ""}};
}

Json begin_review(Page& page, const PageRequest& request) {
  page.reviewer.reset();
  page.reviewer.emplace(page.reviewed.emplace(game_to_review(request.file)),
                        ReviewOptions{page.settings().playouts});
  return {};
}

Json review_tasks(Page& page, const PageRequest&) {
  Json json = Json::array();
  for (const ReviewTask& task : page.reviewer.value().next_tasks()) {
    json.push_back(task_json(task));
  }
  return json;
}

Json run_task(Page& page, const PageRequest& request) {
  return result_json(run_review_task(page.reviewed.value(), read_task(request.fields.at("task"))))
      .dump();
}

Json take_result(Page& page, const PageRequest& request) {
  Reviewer& reviewer = page.reviewer.value();
  reviewer.take(read_result(Json::parse(request.file)));
  return {{"share", reviewer.share_done()},
          {"data", viewer_data(page.reviewed.value(), reviewer.so_far())}};
}

// The request's file is the record as it stands now, with whatever has been added meanwhile.
Json finish_review(Page& page, const PageRequest& request) {
  const ReviewedGame& game = page.reviewed.value();
  const Review review = page.reviewer.value().finished();
  Json json{{"data", viewer_data(game, review)},
            {"text", review_plain_text(game, review)},
            {"lessons", lessons_json(lessons_of(game, review, review.pupils.front()))}};
  if (const ReviewedGame now = game_to_review(request.file);
      now.length() == game.length() && now.end().moves() == game.end().moves()) {
    json["sgf"] = review_sgf(now, review);
  }
  return json;
}

Json mine_review(Page& page, const PageRequest& request) {
  Json json = Json::array();
  for (const practice::Exercise& exercise :
       practice::exercises_from(page.reviewed.value(), page.reviewer.value().finished(),
                                request.text("name"), {page.settings().playouts})) {
    json.push_back(exercise_json(exercise));
  }
  return json;
}

Json review_page(Page&, const PageRequest& request) {
  return review_html(request.fields.at("data"), request.text("text"));
}

}  // namespace

std::span<const PageAction> review_actions() {
  static constexpr auto kActions = std::to_array<PageAction>({
      {"begin_review", begin_review},
      {"review_tasks", review_tasks},
      {"run_task", run_task},
      {"take_result", take_result},
      {"finish_review", finish_review},
      {"mine_review", mine_review},
      {"review_page", review_page},
  });
  return kActions;
}

}  // namespace tobi
