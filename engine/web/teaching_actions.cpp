#include <array>

#include "engine/core/course/course.h"
#include "engine/core/practice/built_in.h"
#include "engine/core/practice/notebook.h"
#include "engine/core/text/values.h"
#include "engine/web/page_engine.h"

namespace tobi {
namespace {

using practice::Attempt;
using practice::Exercise;
using practice::Notebook;

Json lesson(Page&, const PageRequest& request) {
  const CoursePlace place{request.fields.at("lesson"), request.fields.at("step"),
                          request.fields.at("answers")};
  const CourseView view = course_view(place);
  Json json = exhibit_json(view.exhibit);
  json.update({{"choices", view.choices},
               {"takes_pass", view.takes_pass},
               {"is_done", view.is_done},
               {"can_repeat", view.can_repeat},
               {"titles", lesson_titles()}});
  if (const std::optional<CoursePlace> next = next_place(place)) {
    json["next"] = {{"lesson", next->lesson}, {"step", next->step}, {"answers", Json::array()}};
  }
  return json;
}

void change_notebook(Notebook& notebook, const Json& change, practice::Day today, Json& json) {
  if (change.contains("level") && notebook.graded_answers == 0) {
    notebook.level = change["level"];
  }
  if (change.contains("game")) {
    notebook.games.insert(change["game"].get<std::string>());
    for (const Json& exercise : change.at("exercises")) {
      notebook.add(practice::read_exercise(exercise), today);
    }
  }
  if (change.contains("tried")) {
    const Exercise exercise = practice::read_exercise(change["tried"]);
    notebook.record(exercise, change.at("is_solved"), today);
    json["comes_back"] = notebook.return_text(exercise, today);
  }
  if (change.contains("choose")) {
    Random random(change.at("luck").get<std::uint64_t>());
    if (const auto exercise =
            notebook.choose(today, find_theme(change["choose"].get<std::string>()),
                            change.at("passed_over"), random)) {
      json["chosen"] = {{"exercise", exercise_json(*exercise)},
                        {"identity", exercise->identity()},
                        {"title", notebook.title_of(*exercise, "A built-in problem")}};
    }
  }
}

// In place of a damaged notebook there is a new one, which is not to be stored.
Json practice_notebook(Page&, const PageRequest& request) {
  Json json;
  Notebook notebook;
  try {
    notebook = request.file.empty() ? notebook : practice::read_notebook(request.file);
  } catch (const std::runtime_error& error) {
    json["damage"] = error.what();
  }
  const practice::Day today = practice::read_day(request.text("today"));
  const std::string before = write_notebook(notebook);
  change_notebook(notebook, request.fields.at("change"), today, json);
  if (const std::string after = write_notebook(notebook);
      after != before && !json.contains("damage")) {
    json["updated"] = after;
  }
  json["skill"] = notebook.skill();
  json["level"] = skill_text(notebook.skill());
  json["tried"] = notebook.seen.size();
  json["due"] = std::ranges::count_if(
      notebook.cards, [&](const practice::Card& card) { return card.due <= today; });
  for (const Theme theme : practice::built_in_themes()) {
    json["themes"].push_back(
        {{"name", words_for(theme).name}, {"topic", capitalised(words_for(theme).topic)}});
  }
  return json;
}

Json attempt_step(Page& page, const PageRequest& request) {
  const Exercise exercise = practice::read_exercise(request.fields.at("exercise"));
  if (!page.attempt || exercise_json(page.attempt->exercise()) != exercise_json(exercise)) {
    page.attempt.emplace(exercise, page.settings(), request.fields.at("skill"));
  }
  Attempt& attempt = *page.attempt;
  const Json& before = request.fields.at("progress");
  attempt.resume({read_points(before.value("moves", Json::array())), before.value("hints", 0),
                  before.value("is_over", false), before.value("is_missed", false)});
  const std::string input = request.text("input");
  const std::size_t moves = attempt.progress().moves.size();
  const Exhibit shown = input.empty()       ? attempt.question()
                        : input == "hint"   ? attempt.hint()
                        : input == "answer" ? attempt.give_up()
                                            : attempt.play(read_point(input));
  const Attempt::Progress& now = attempt.progress();
  Json json = exhibit_json(shown);
  json["board"]["part"] = part_json(part_in_play(exercise));
  json["pupil"] = to_string(exercise.pupil);
  json["comment"] = exercise.comment;
  json["is_refuted"] =
      now.moves.size() == moves && !now.is_over && !input.empty() && input != "hint";
  json["progress"] = {{"moves", points_json(now.moves)},
                      {"hints", now.hints},
                      {"is_over", now.is_over},
                      {"is_missed", now.is_missed}};
  return json;
}

}  // namespace

std::span<const PageAction> teaching_actions() {
  static constexpr auto kActions = std::to_array<PageAction>({
      {"lesson", lesson},
      {"notebook", practice_notebook},
      {"attempt", attempt_step},
  });
  return kActions;
}

}  // namespace tobi
