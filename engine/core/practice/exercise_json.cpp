#include <algorithm>

#include "ai/prediction.h"
#include "engine/core/practice/exercise.h"
#include "engine/core/review/geometry.h"
#include "engine/core/text/json.h"
#include "engine/core/text/values.h"

namespace tobi::practice {
namespace {

using Json = nlohmann::ordered_json;

constexpr auto kAimNames =
    std::to_array<std::string_view>({"capture", "rescue", "kill", "live", "solve", "best-move"});

template <typename Value>
Value expected(const std::optional<Value>& value, const char* what) {
  if (!value) {
    throw std::invalid_argument(what);
  }
  return *value;
}

std::string diagram_of(const Exercise& exercise) {
  std::string rows;
  for (int y = exercise.size - 1; y >= 0; --y) {
    for (int x = 0; x < exercise.size; ++x) {
      const Point point = GameGrid::point({x, y});
      rows += exercise.stones[0].test(point) ? 'X' : exercise.stones[1].test(point) ? 'O' : '.';
    }
    rows += y > 0 ? "/" : "";
  }
  return rows;
}

void read_diagram(const std::string& rows, Exercise& exercise) {
  const int size = exercise.size = static_cast<int>(std::min(rows.find('/'), rows.size()));
  if (size > kMaxBoardSize || std::ssize(rows) != size * (size + 1) - 1) {
    throw std::invalid_argument("a square board");
  }
  for (const Vertex vertex : to_vertices(PointSet::square(size))) {
    const char symbol = rows[(size - 1 - vertex.y) * (size + 1) + vertex.x];
    if (symbol == 'X' || symbol == 'O') {
      exercise.stones[symbol == 'X' ? 0 : 1].set(GameGrid::point(vertex));
    } else if (symbol != '.') {
      throw std::invalid_argument("a board of X, O and dots");
    }
  }
}

Vertex read_point(const Json& name, int size) {
  return expected(parse_vertex(name.get<std::string>(), size), "a point of the board");
}

std::vector<Vertex> read_points(const Json& names, int size) {
  std::vector<Vertex> points;
  for (const Json& name : names.get_ref<const Json::array_t&>()) {
    points.push_back(read_point(name, size));
  }
  return points;
}

void require_playable(const Exercise& exercise) {
  const PointSet stones = exercise.stones[0] | exercise.stones[1];
  const auto holds = [](const PointSet& points, Vertex vertex) {
    return (points & point_set(vertex)).any();
  };
  const PointSet empty = PointSet::square(exercise.size) - stones;
  for (const PointSet& own : exercise.stones) {
    if ((empty.adjacent() & own).flood(own) != own || holds(own, exercise.last_move)) {
      throw std::invalid_argument("a position that the rules allow");
    }
  }
  const bool attacks = exercise.aim == Aim::kCapture || exercise.aim == Aim::kKill;
  const Color owner = attacks ? opponent(exercise.pupil) : exercise.pupil;
  const bool is_whole =
      exercise.aim == Aim::kBestMove ? std::ranges::any_of(exercise.lines, &Line::is_right)
      : exercise.aim == Aim::kSolve
          ? stones.any() && (exercise.target.is_pass() || holds(stones, exercise.target))
          : holds(exercise.stones[index(owner)], exercise.target);
  if (!is_whole || (exercise.aim != Aim::kBestMove && !exercise.last_move.is_pass()) ||
      std::ranges::any_of(exercise.lines, [](const Line& line) { return line.moves.empty(); })) {
    throw std::invalid_argument("a whole problem");
  }
}

}  // namespace

Json exercise_json(const Exercise& exercise) {
  Json json{{"aim", kAimNames[static_cast<int>(exercise.aim)]},
            {"pupil", to_string(exercise.pupil)},
            {"board", diagram_of(exercise)}};
  const auto add_if = [&](bool is_needed, const char* name, const Json& value) {
    if (is_needed) {
      json[name] = value;
    }
  };
  add_if(!exercise.target.is_pass(), "target", to_string(exercise.target));
  add_if(!exercise.last_move.is_pass(), "last_move", to_string(exercise.last_move));
  add_if(exercise.theme.has_value(), "theme", words_for(exercise.theme.value_or(Theme{})).name);
  add_if(exercise.skill.has_value(), "grade", skill_text(exercise.skill.value_or(0)));
  add_if(exercise.view.any(), "view", points_json(to_vertices(exercise.view)));
  add_if(exercise.counting == Counting::kArea, "area", true);
  add_if(exercise.komi != 0, "komi", exercise.komi);
  add_if(!exercise.origin.empty(), "origin", exercise.origin);
  add_if(!exercise.comment.empty(), "comment", exercise.comment);
  for (const Line& line : exercise.lines) {
    json[line.is_right ? "right" : "wrong"].push_back(points_json(line.moves));
  }
  return json;
}

Exercise read_exercise(const Json& json) {
  Exercise exercise;
  read_diagram(json.at("board").get<std::string>(), exercise);
  const auto* const aim = std::ranges::find(kAimNames, json.at("aim").get<std::string>());
  if (aim == kAimNames.end()) {
    throw std::invalid_argument("an aim that this Tobi knows");
  }
  exercise.aim = static_cast<Aim>(aim - kAimNames.begin());
  exercise.pupil = read_color_name(json.at("pupil").get<std::string>());
  exercise.target = read_point(json.value("target", "pass"), exercise.size);
  exercise.last_move = read_point(json.value("last_move", "pass"), exercise.size);
  exercise.theme = find_theme(json.value("theme", ""));
  exercise.skill = parse_skill(json.value("grade", ""));
  for (const Vertex point : read_points(json.value("view", Json::array()), exercise.size)) {
    exercise.view |= point_set(point);
  }
  exercise.counting = json.value("area", false) ? Counting::kArea : Counting::kTerritory;
  exercise.komi = read_number(json.value("komi", Json(0)).dump(), -kLargestKomi, kLargestKomi);
  exercise.origin = json.value("origin", "");
  exercise.comment = json.value("comment", "");
  for (const bool is_right : {true, false}) {
    for (const Json& moves : json.value(is_right ? "right" : "wrong", Json::array())) {
      exercise.lines.push_back({read_points(moves, exercise.size), is_right});
    }
  }
  require_playable(exercise);
  return exercise;
}

}  // namespace tobi::practice
