#include "engine/core/course/course.h"

#include <algorithm>

#include "engine/core/review/geometry.h"
#include "engine/core/text/json.h"
#include "engine/core/text/refusal.h"
#include "rules/text.h"

namespace tobi {
namespace {

// CMake writes course.json as a string literal.
constexpr std::string_view kCourseText =
#include "course.inc"
    ;

const nlohmann::ordered_json& course_lessons() {
  static const auto lessons = nlohmann::ordered_json::parse(kCourseText);
  return lessons;
}

// docs/contributing/course.md describes a step's fields.
class CourseStep {
 public:
  explicit CourseStep(const nlohmann::ordered_json& fields) : fields_(fields), start_(drawn()) {}

  CourseView after(const std::vector<std::string>& answers) {
    if (fields_.contains("capture_game")) {
      CourseView view = capture_game(start_.game, answers);
      view.exhibit.lines.insert(view.exhibit.lines.begin(), view.is_done ? 0 : 1, text("text"));
      return view;
    }
    CourseView view{start_, list("choices"), fields_.contains("offers_pass")};
    for (const std::string& answer : answers) {
      if (!view.is_done) {
        view.exhibit = start_;
        view.is_done = view.choices.empty() ? take_point(answer, view.exhibit)
                                            : take_choice(answer, view.exhibit);
      }
    }
    // The task stays in sight until it is done.
    std::vector<std::string>& lines = view.exhibit.lines;
    lines.insert(view.is_done ? lines.end() : lines.begin(), text(view.is_done ? "done" : "text"));
    return view;
  }

 private:
  std::string text(const char* name) const { return fields_.value(name, ""); }
  std::vector<std::string> list(const char* name) const {
    return fields_.value(name, std::vector<std::string>());
  }
  bool lists(const char* name, Vertex point) const {
    return std::ranges::count(list(name), to_string(point)) > 0;
  }

  Exhibit drawn() const {
    const std::vector<std::string> rows = list("board");
    const int size = static_cast<int>(rows.size());
    Exhibit exhibit{Game(size, kJapaneseRules, 0)};
    std::vector<Move> stones;
    for (const Vertex point : to_vertices(PointSet::square(size))) {
      const char symbol = rows[size - 1 - point.y].at(point.x);
      if (symbol == 'X' || symbol == 'x' || symbol == 'O' || symbol == 'o') {
        stones.push_back({symbol == 'X' || symbol == 'x' ? Color::kBlack : Color::kWhite, point});
      }
      if (symbol != '.' && symbol != 'X' && symbol != 'O') {
        exhibit.marks[point] = symbol;
      }
    }
    exhibit.game.set_up(stones);
    if (const std::optional<Vertex> last = parse_vertex(text("last"), size)) {
      exhibit.game.play({Color::kWhite, *last});
    }
    return exhibit;
  }

  bool take_choice(const std::string& answer, Exhibit& exhibit) const {
    const bool is_right = lower_case(answer) == lower_case(list("right").at(0));
    exhibit.lines.assign(is_right ? 0 : 1, text("wrong"));
    return is_right;
  }

  bool take_point(const std::string& answer, Exhibit& exhibit) {
    const std::optional<Vertex> point = parse_vertex(answer, start_.game.size());
    if (!point) {
      exhibit.lines = {quote(answer) + " is no point of this board."};
      return false;
    }
    return fields_.contains("pick") ? take_pick(*point, exhibit) : take_move(*point, exhibit);
  }

  // What has been found stays on the board.
  bool take_pick(Vertex point, Exhibit& exhibit) {
    if (!lists("pick", point)) {
      exhibit.lines = {text("wrong")};
      return false;
    }
    picked_ |= point_set(point);
    if (fields_.contains("fills") && !start_.game.stone_at(point)) {
      start_.game.set_up(std::array{Move{Color::kWhite, point}});
      start_.marks.erase(point);
    } else if (!fields_.contains("fills")) {
      start_.marks[point] = '*';
      start_.mark_stones(point_set(point));
    }
    exhibit = start_;
    const int left =
        fields_.value("needs", static_cast<int>(list("pick").size())) - picked_.count();
    exhibit.lines.assign(left > 0 ? 1 : 0, "Yes. " + capitalised(in_words(left)) + " more.");
    return left == 0;
  }

  bool take_move(Vertex point, Exhibit& exhibit) const {
    Game& game = exhibit.game;
    if (const Legality legality = game.check({Color::kBlack, point});
        legality != Legality::kLegal) {
      exhibit.lines = {why_illegal(legality, point)};
      return lists("right", point);
    }
    game.play({Color::kBlack, point});
    const bool is_right = fields_.contains("right") ? lists("right", point) : !point.is_pass();
    const std::optional<Vertex> reply = parse_vertex(text("punishment"), game.size());
    if (!is_right && reply && game.check({Color::kWhite, *reply}) == Legality::kLegal) {
      game.play({Color::kWhite, *reply});
    }
    exhibit.marks.clear();
    exhibit.lines.assign(is_right ? 0 : 1,
                         joined(text("wrong"), "The board goes back: try again."));
    return is_right;
  }

  const nlohmann::ordered_json& fields_;
  Exhibit start_;
  PointSet picked_;
};

}  // namespace

std::vector<std::string> lesson_titles() {
  std::vector<std::string> titles;
  for (const auto& lesson : course_lessons()) {
    titles.push_back(lesson.at("title"));
  }
  return titles;
}

CourseView course_view(const CoursePlace& place) {
  const auto& lessons = course_lessons();
  if (place.lesson < 0 || place.lesson >= std::ssize(lessons) || place.step < 0 ||
      place.step >= std::ssize(lessons[place.lesson].at("steps"))) {
    throw Refusal("There is no such lesson.");
  }
  return CourseStep(lessons[place.lesson].at("steps")[place.step]).after(place.answers);
}

std::optional<CoursePlace> next_place(const CoursePlace& place) {
  if (place.step + 1 < std::ssize(course_lessons().at(place.lesson).at("steps"))) {
    return CoursePlace{place.lesson, place.step + 1};
  }
  return place.lesson + 1 < std::ssize(course_lessons())
             ? std::optional(CoursePlace{place.lesson + 1})
             : std::nullopt;
}

}  // namespace tobi
