#include "engine/review/review_json.h"

#include <cmath>

#include "engine/review/review_text.h"
#include "engine/review/skill.h"
#include "engine/text/json.h"

namespace tobi {
namespace {

using nlohmann::ordered_json;

ordered_json reviewed_player_json(const ReviewedGame& game, const Review& review, Color color) {
  const std::optional<int> skill = review.estimated_skills[index(color)];
  ordered_json json;
  json["name"] = text_or_null(game.name(color));
  json["rank"] = text_or_null(game.rank(color));
  json["estimated_rank"] = text_or_null(skill ? skill_text(*skill) : "");
  json["mean_points_lost"] = std::round(100 * review.mean_loss(game, color)) / 100;
  return json;
}

}  // namespace

std::string review_json(const std::string& file, int game_number, const ReviewedGame& game,
                        const Review& review) {
  ordered_json json;
  json["file"] = file;
  json["game"] = game_number;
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
  return ascii_json(json);
}

ordered_json points_json(const std::vector<Vertex>& points) {
  ordered_json json = ordered_json::array();
  for (const Vertex point : points) {
    json.push_back(to_string(point));
  }
  return json;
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
  json["reason"] = text_or_null(mistake.reason.text);
  json["phase"] = phase_name(mistake.phase);
  json["stake"] = points_json(to_vertices(mistake.reason.stake));
  json["better_line"] = points_json(move.before.best_line);
  json["refutation"] = points_json(refutation(game, review, number));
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

double in_tenths(double points) {
  return static_cast<double>(std::llround(10 * points)) / 10;
}

}  // namespace tobi
