#include <cmath>

#include "engine/core/review/geometry.h"
#include "engine/core/review/review_output.h"
#include "engine/core/text/json.h"
#include "engine/core/text/text.h"
#include "engine/core/text/values.h"

namespace tobi {
namespace {

using nlohmann::ordered_json;

double in_tenths(double points) {
  return static_cast<double>(std::llround(10 * points)) / 10;
}

ordered_json mistake_json(const ReviewedGame& game, const Review& review, const Mistake& mistake) {
  const std::size_t number = mistake.number;
  const MoveReview& move = review.moves[number];
  ordered_json json;
  json["move_number"] = number + 1;
  json["color"] = to_string(game.move(number).color);
  json["played"] = to_string(game.move(number).vertex);
  json["better"] = to_string(move.better());
  json["points_lost"] = in_tenths(move.loss);
  json["reason"] = text_or_null(reason_text(game, review, mistake));
  json["theme"] = words_for(mistake.reason.theme).name;
  json["text"] = mistake_text(game, review, mistake);
  json["phase"] = phase_name(mistake.phase);
  json["stake"] = points_json(to_vertices(mistake.reason.stake));
  json["better_line"] = points_json(mistake.reason.better_line);
  json["refutation"] = points_json(mistake.reason.refutation);
  json["repeats"] = ordered_json::array();
  for (const std::size_t repeat : mistake.repeats) {
    json["repeats"].push_back(repeat + 1);
  }
  ordered_json& urgent = json["urgent"];
  if (mistake.urgency) {
    urgent["from"] = mistake.urgency->first + 1;
    urgent["to"] = mistake.urgency->last + 1;
  }
  return json;
}

ordered_json outlook_json(const Assessment& assessment) {
  ordered_json json;
  json["lead"] = in_tenths(assessment.lead);
  json["win_rate"] = std::round(1000 * assessment.win_rate) / 1000;
  return json;
}

ordered_json reviewed_player_json(const ReviewedGame& game, const Review& review, Color color) {
  const std::optional<SkillEstimate>& estimate = review.estimates[index(color)];
  ordered_json json;
  json["name"] = text_or_null(game.name(color));
  json["rank"] = text_or_null(game.rank(color));
  json["estimated_rank"] = text_or_null(estimate ? skill_text(estimate->likeliest) : "");
  json["estimated_range"] =
      estimate ? ordered_json::array({skill_text(estimate->lowest), skill_text(estimate->highest)})
               : ordered_json();
  json["overview"] = text_or_null(review.overviews[index(color)]);
  json["mean_points_lost"] = std::round(100 * review.mean_loss(game, color)) / 100;
  return json;
}

ordered_json change_json(const GameBoard& from, const GameBoard& to) {
  ordered_json json = ordered_json::object();
  const auto add = [&](const char* cell, const PointSet& points) {
    if (points.any()) {
      json[cell] = points_json(to_vertices(points));
    }
  };
  add("black", to.stones(Color::kBlack) - from.stones(Color::kBlack));
  add("white", to.stones(Color::kWhite) - from.stones(Color::kWhite));
  add("empty", to.empty() - from.empty());
  return json;
}

ordered_json step_json(Move move, const GameBoard& from, const GameBoard& to) {
  ordered_json json = change_json(from, to);
  json["color"] = to_string(move.color);
  json["point"] = to_string(move.vertex);
  return json;
}

ordered_json steps_json(GameBoard board, Color color, const std::vector<Vertex>& line) {
  ordered_json json = ordered_json::array();
  for (const Vertex vertex : line) {
    const GameBoard next = board_after(board, {color, vertex});
    json.push_back(step_json({color, vertex}, board, next));
    board = next;
    color = opponent(color);
  }
  return json;
}

ordered_json position_json(const Assessment& assessment, int size) {
  std::string digits;
  for (int y = size - 1; y >= 0; --y) {
    for (int x = 0; x < size; ++x) {
      digits += static_cast<char>('4' + std::lround(4 * assessment.ownership[y * size + x]));
    }
  }
  ordered_json json = outlook_json(assessment);
  json["ownership"] = digits;
  return json;
}

std::string facts_text(const ReviewedGame& game) {
  const Game& end = game.end();
  const std::string size = std::to_string(end.size());
  std::string text = size + 'x' + size + ", " + std::string(end.rules().name) + " rules, komi " +
                     number_text(end.komi());
  for (const std::string_view property : {"EV", "DT", "RE"}) {
    text += game.info(property).empty() ? "" : ", " + printable(game.info(property));
  }
  return text;
}

void add_moves(const ReviewedGame& game, const Review& review, ordered_json& json) {
  SgfReplay replay = game.replay_from(0);
  const int size = game.end().size();
  json["start"] = change_json(GameBoard(size), replay.game().board());
  for (std::size_t number = 0; number < game.length(); ++number) {
    const Move move = game.move(number);
    const MoveReview& reviewed = review.moves[number];
    const GameBoard board = replay.game().board();
    ordered_json position = position_json(review.position(number), size);
    position["best"] = steps_json(board, move.color, reviewed.before.best_line);
    json["positions"].push_back(std::move(position));
    replay.advance();
    ordered_json step = step_json(move, board, replay.game().board());
    step["points_lost"] = in_tenths(reviewed.loss);
    step["grade"] = grade_name(move, reviewed);
    step["good"] = points_json(reviewed.before.good_moves);
    if (const std::string comment = game.comment(number); !comment.empty()) {
      step["comment"] = comment;
    }
    json["moves"].push_back(std::move(step));
  }
  const Assessment& last = review.end;
  ordered_json position = position_json(last, size);
  position["best"] = steps_json(game.end().board(), game.to_move(game.length()),
                                game.is_over() ? std::vector<Vertex>() : last.best_line);
  json["positions"].push_back(std::move(position));
}

}  // namespace

ordered_json review_json(const ReviewedGame& game, const Review& review) {
  ordered_json json;
  json["size"] = game.end().size();
  json["rules"] = game.end().rules().name;
  json["komi"] = game.end().komi();
  for (const Color color : kColors) {
    json[to_string(color)] = reviewed_player_json(game, review, color);
  }
  json["mistakes"] = ordered_json::array();
  for (const Mistake& mistake : review.mistakes) {
    json["mistakes"].push_back(mistake_json(game, review, mistake));
  }
  for (std::size_t number = 0; number < game.length(); ++number) {
    ordered_json move = outlook_json(review.position(number + 1));
    move["color"] = to_string(game.move(number).color);
    move["played"] = to_string(game.move(number).vertex);
    move["points_lost"] = in_tenths(review.moves[number].loss);
    move["grade"] = grade_name(game.move(number), review.moves[number]);
    json["moves"].push_back(std::move(move));
  }
  json["ending"] = review.ending;
  json["notes"] = game.notes();
  return json;
}

ordered_json viewer_data(const ReviewedGame& game, const Review& review) {
  ordered_json json;
  json["size"] = game.end().size();
  json["title"] = game.title();
  json["facts"] = facts_text(game);
  json["notes"] = game.notes();
  for (const Color color : kColors) {
    ordered_json& player = json["players"][to_string(color)];
    player["name"] = printable(game.player(color));
    player["summary"] = player_summary(game, review, color);
    player["overview"] = review.overviews[index(color)];
  }
  json["ending"] = review.ending;
  json["dead"] = points_json(game.is_over() ? game.count().with_status(PointStatus::kDead)
                                            : std::vector<Vertex>());
  add_moves(game, review, json);
  json["mistakes"] = ordered_json::array();
  for (const Mistake& mistake : review.mistakes) {
    const std::size_t number = mistake.number;
    const GameBoard board = game.before(number).board();
    const Color color = game.move(number).color;
    ordered_json entry = mistake_json(game, review, mistake);
    entry["better_steps"] = steps_json(board, color, mistake.reason.better_line);
    entry["refutation_steps"] = steps_json(board, color, mistake.reason.refutation);
    json["mistakes"].push_back(std::move(entry));
  }
  return json;
}

}  // namespace tobi
