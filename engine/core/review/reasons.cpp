#include "engine/core/review/reasons.h"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/review/parameters.h"
#include "engine/core/review/scene.h"
#include "engine/core/text/text.h"

namespace tobi {
namespace {

// A capture or a cut of a few stones does not tell of the whole group that hangs on it.
Reason with_group_behind(const Scene& scene, Reason reason) {
  const Finding group = danger_reason(scene);
  if (group && group->stake.count() >= 2 * reason.stake.count() &&
      (group->stake - reason.stake).any()) {
    const Color owner = color_of(scene.before.cell(group->stake.first()));
    reason.text += fmt::format(" The safety of {} ({}) hangs on it.",
                               scene.group_name(group->stake, owner).name,
                               counted(group->stake.count(), "stone"));
    reason.stake |= group->stake;
  }
  return reason;
}

Reason simplest_reason(const Scene& scene) {
  if (const Finding found = first_of(scene, {tactical_reason, ko_reason})) {
    return with_group_behind(scene, *found);
  }
  if (Finding found = life_reason(scene)) {
    return *found;
  }
  if (const Finding found = first_of(scene, {cut_reason, plain_capture_reason})) {
    return with_group_behind(scene, *found);
  }
  const Finding found = first_of(scene, {danger_reason, waste_reason, judgement_reason});
  return found ? *found : area_reason(scene);
}

// Whatever the cause, stones that leave the board at once are named.
void name_captures(const Scene& scene, Reason& reason) {
  const auto is_news = [&](const PointSet& stones) {
    return stones.any() && (stones & reason.stake).none();
  };
  const bool is_ko = reason.theme == Theme::kKo;
  if (const PointSet taken = captured_by(scene.before, {scene.mover, scene.played});
      is_news(taken) && reason.theme != Theme::kSnapback && !is_ko) {
    reason.text = joined("Your move takes " + scene.chain_name(taken, scene.enemy).name +
                             ", but that is not enough.",
                         reason.text);
  }
  if (const PointSet lost = captured_by(scene.after, {scene.enemy, scene.reply});
      is_news(lost) && !is_ko) {
    reason.text = joined(
        reason.text, fmt::format("{}'s answer, {}, takes {}.", scene.enemy_name,
                                 to_string(scene.reply), scene.chain_name(lost, scene.mover).name));
  }
  if (const PointSet missed = captured_by(scene.before, {scene.mover, scene.better});
      missed.any() && !(reason.theme == Theme::kCapture && !is_news(missed))) {
    const std::string capture = "captures " + scene.chain_name(missed, scene.enemy).name;
    for (std::string* purpose : {&reason.purpose.in_context, &reason.purpose.alone}) {
      *purpose = capture + (purpose->empty() ? "" : ", and so " + *purpose);
    }
  }
}

// A line of the search, for as long as it stays by the stones at stake and has not taken them. Its
// first `shown` moves always stay, and it ends with a move of the side that played the last of
// those.
std::vector<Vertex> to_the_point(const Scene& scene, std::vector<Vertex> line, std::size_t shown,
                                 const PointSet& stake) {
  constexpr std::size_t kMovesBeyond = 4;
  GameBoard board = scene.before;
  const PointSet stones = stake - board.empty();
  PointSet near;
  std::size_t length = 0;
  for (Color color = scene.mover; length < std::min(line.size(), shown + kMovesBeyond);
       ++length, color = opponent(color)) {
    const Vertex move = line[length];
    if (length >= shown && (move.is_pass() || !near.test(GameGrid::point(move)) ||
                            2 * (stones & board.empty()).count() > stones.count())) {
      break;
    }
    board = board_after(board, {color, move});
    near = length + 1 < shown ? near : near | surroundings(move, scene.size);
    near |= length + 1 == shown ? stones.adjacent() & board.on_board() : PointSet{};
  }
  line.resize(length > shown ? length - (length - shown) % 2 : length);
  return line;
}

}  // namespace

Reason explain_mistake(const Game& before, Move move, const MoveReview& review,
                       std::int64_t effort) {
  const Scene scene(before, move, review, effort);
  Reason reason = simplest_reason(scene);
  name_captures(scene, reason);
  if (reason.purpose.alone.empty() && !scene.better.is_pass() && scene.stakes[0].points.any()) {
    const bool is_own = scene.held_after_better(scene.stakes[0].points) > 0;
    reason.purpose.alone = (is_own ? "gains ground " : "reduces " + scene.enemy_name + "'s area ") +
                           place_text(scene.stakes[0].centre, scene.size);
  }
  if (reason.better_line.empty()) {
    reason.better_line = to_the_point(scene, review.before.best_line, 1, reason.stake);
  }
  if (reason.refutation.empty()) {
    std::vector<Vertex> line = review.after.best_line;
    line.insert(line.begin(), move.vertex);
    reason.refutation = to_the_point(scene, std::move(line), 2, reason.stake);
  }
  return reason;
}

std::string fault_text(const Reason& reason, int skill) {
  return joined(reason.text, skill >= kReview.skill_for_details ? reason.detail : "");
}

std::string remedy_text(const Reason& reason) {
  const Vertex better = reason.better_line.front();
  const std::string& purpose = reason.purpose.in_context;
  return (better.is_pass() ? "Passing" : to_string(better)) + " was better" +
         (purpose.empty() ? "." : ": it " + purpose + '.');
}

}  // namespace tobi
