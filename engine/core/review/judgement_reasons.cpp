#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "ai/capture_reader.h"
#include "engine/core/review/parameters.h"
#include "engine/core/review/scene.h"
#include "engine/core/text/text.h"

namespace tobi {
namespace {

// Ownership from which nobody would dispute a point.
constexpr double kSure = 0.75;
constexpr double kNextToNothing = 1.5;  // In points.

bool is_near(Vertex a, Vertex b) {
  return !a.is_pass() && king_distance(a, b) <= 2;
}

bool is_elsewhere(const Scene& scene, Vertex a, Vertex b) {
  return !a.is_pass() && !b.is_pass() && king_distance(a, b) > (scene.size > 9 ? 3 : 2);
}

Reason plain(Theme theme, std::string text, const PointSet& stake) {
  return {.theme = theme, .text = std::move(text), .stake = stake};
}

// Whether every chain around the move has a sure fate, and the same one after either move.
bool is_settled_around(const Scene& scene, int lines) {
  return std::ranges::all_of(kColors, [&](Color color) {
    return std::ranges::all_of(
        chains_in(scene.before, color, surroundings(scene.played, scene.size, lines)),
        [&](const PointSet& chain) {
          return std::abs(scene.held_after_move(chain) + scene.held_after_better(chain)) >
                 2 * kSure;
        });
  });
}

Finding adds_to_dead_stones(const Scene& scene) {
  constexpr double kLost = -0.6;
  if (scene.held_after_move(point_set(scene.played)) > kLost ||
      is_near(scene.played, scene.better)) {
    return std::nullopt;
  }
  for (const PointSet& chain :
       chains_in(scene.before, scene.mover, surroundings(scene.played, scene.size, 1))) {
    if (scene.held_after_move(chain) < kLost && scene.held_after_better(chain) < kLost) {
      return plain(Theme::kDeadStones,
                   scene.chain_name(chain, scene.mover).opening() +
                       " could not be saved, and the move only adds to what is lost.",
                   chain);
    }
  }
  if (scene.held_after_move(point_set(scene.played)) < -kSure &&
      scene.own_gain() < kNextToNothing) {
    return plain(Theme::kDeadStones,
                 "The stone cannot live inside " + scene.enemy_name + "'s territory.",
                 point_set(scene.played));
  }
  return std::nullopt;
}

Finding fills_settled_point(const Scene& scene) {
  if (scene.own_gain() > kNextToNothing || is_near(scene.played, scene.better) ||
      !is_settled_around(scene, 1)) {
    return std::nullopt;
  }
  const PointSet point = point_set(scene.played);
  const PointSet beside = point.adjacent() & scene.before.on_board();
  const PointSet enemies = beside & scene.before.stones(scene.enemy);
  if (std::ranges::all_of(to_vertices(beside | point), [&](Vertex vertex) {
        return scene.held_after_better(point_set(vertex)) > kSure;
      })) {
    const std::vector<PointSet> dead = chains_in(scene.before, scene.enemy, enemies);
    return plain(Theme::kOwnTerritory,
                 dead.empty()
                     ? "The move is inside territory that was yours already."
                     : scene.chain_name(dead[0], scene.enemy).opening() +
                           " could not live anyway, so the move only fills your own territory.",
                 point | (dead.empty() ? PointSet{} : dead[0]));
  }
  const PointSet friends = beside & scene.before.stones(scene.mover);
  if (enemies.any() && friends.any() && scene.held_after_move(enemies) < -kSure &&
      scene.held_after_move(friends) > kSure && (beside & scene.before.empty()).count() <= 1 &&
      scene.after.stones(scene.enemy) == scene.before.stones(scene.enemy)) {
    return plain(Theme::kNeutralPoint,
                 "The move fills a neutral point, between living stones of both colours.", point);
  }
  return std::nullopt;
}

Finding minds_small_stones(const Scene& scene) {
  constexpr int kFewStones = 3;
  if (king_distance(scene.played, scene.better) <= 1) {
    return std::nullopt;
  }
  const PointSet taken = scene.before.stones(scene.enemy) - scene.after.stones(scene.enemy);
  if (taken.any() && taken.count() <= kFewStones && !is_near(scene.played, scene.better)) {
    return plain(Theme::kSmallStones,
                 "Taking " + scene.chain_name(taken, scene.enemy).name + " is small.", taken);
  }
  for (const PointSet& chain : chains_beside(scene.before, scene.mover, scene.played)) {
    const auto attack = [&](const GameBoard& board) {
      return read_attack(board, GameGrid::vertex(chain.first()), kQuickReadNodes).result;
    };
    if (chain.count() <= kFewStones && scene.before.liberty_count(chain.first()) <= 2 &&
        scene.held_after_better(chain) < kReview.settled_ownership && scene.swing(chain) < 0 &&
        attack(scene.after_better) == ReadResult::kSucceeds &&
        attack(scene.after) == ReadResult::kFails) {
      const Named stones = scene.chain_name(chain, scene.mover);
      return plain(Theme::kSmallStones,
                   fmt::format("Saving {} is small: you could have given {} up.", stones.name,
                               stones.pronoun),
                   chain);
    }
  }
  return std::nullopt;
}

Finding plays_endgame_early(const Scene& scene) {
  const int line = line_of(scene.played, scene.size);
  if (line > 2 || scene.better.is_pass() || is_near(scene.played, scene.better) ||
      line_of(scene.better, scene.size) <= line ||
      is_mostly_settled(scene.review.before.ownership) ||
      (line == 2 && (scene.size < 13 || !is_settled_around(scene, 2)))) {
    return std::nullopt;
  }
  return plain(Theme::kEarlyEndgame,
               fmt::format("A move on the {} line is small while bigger places are open.",
                           line == 1 ? "first" : "second"),
               point_set(scene.played));
}

Finding passes_early(const Scene& scene) {
  return scene.played.is_pass() && !scene.better.is_pass()
             ? Finding(plain(Theme::kEarlyPass,
                             "The game was not over: there was still play " +
                                 place_text(scene.better, scene.size) + '.',
                             scene.stakes[0].points))
             : std::nullopt;
}

Finding ignores_threat(const Scene& scene) {
  const Vertex follow_up = scene.follow_up_near(scene.better);
  if (!is_near(scene.better, scene.last) || follow_up.is_pass() ||
      is_near(scene.played, scene.better) || is_near(scene.played, scene.last)) {
    return std::nullopt;
  }
  const std::string threat = scene.enemy_name + "'s move at " + to_string(scene.last);
  return Reason{.theme = Theme::kUrgentPlace,
                .text = fmt::format("{} needed an answer, and {} can now follow it up at {}.",
                                    threat, scene.enemy_name, to_string(follow_up)),
                .purpose = {"", "answers " + threat},
                .stake = scene.stakes[0].points};
}

Finding misses_sente(const Scene& scene) {
  const std::vector<Vertex>& line = scene.review.before.best_line;
  if (line.size() < 3 || !is_near(scene.better, line[1]) ||
      !is_elsewhere(scene, line[2], scene.better) || !is_elsewhere(scene, line[2], line[1]) ||
      is_near(scene.played, scene.better) || scene.follow_up_near(scene.better).is_pass()) {
    return std::nullopt;
  }
  const std::string purpose =
      fmt::format("is sente, since {} must answer at {}, and then you get {}", scene.enemy_name,
                  to_string(line[1]), to_string(line[2]));
  return Reason{
      .theme = Theme::kSente,
      .text = fmt::format("You had a move {} that keeps the turn. Now {} can play there first.",
                          place_text(scene.better, scene.size), scene.enemy_name),
      .purpose = {purpose, purpose},
      .stake = point_set(scene.better),
      .better_line = {line[0], line[1], line[2]}};
}

// Stones of both colours touch there, and the next move decides how some of them fare.
Finding leaves_fight(const Scene& scene) {
  constexpr double kShaken = 0.35;
  if (scene.follow_up_near(scene.better).is_pass() || is_near(scene.played, scene.better)) {
    return std::nullopt;
  }
  const PointSet around = surroundings(scene.better, scene.size);
  for (const Color color : kColors) {
    for (const PointSet& chain : chains_in(scene.before, color, around)) {
      if ((chain.adjacent() & scene.before.stones(opponent(color)) & around).any() &&
          scene.swing(chain) > kShaken) {
        const Named stones = scene.chain_name(chain, color);
        return Reason{
            .theme = Theme::kUrgentPlace,
            .text = fmt::format("The fight around {} was not finished, and {} can now play "
                                "there first.",
                                stones.name, scene.enemy_name),
            .purpose = {"", "goes on with the fight around " + stones.name},
            .stake = chain};
      }
    }
  }
  return std::nullopt;
}

Finding answers_needlessly(const Scene& scene) {
  const std::vector<Vertex>& line = scene.review.before.best_line;
  // If the better move is only played first, the answer was needed after all.
  const bool comes_back =
      line.size() > 2 && is_near(line[1], scene.better) && is_near(line[2], scene.played);
  const bool is_same_fight = line.size() > 1 && is_near(line[1], scene.last);
  if (!is_near(scene.played, scene.last) || !is_elsewhere(scene, scene.better, scene.played) ||
      !is_elsewhere(scene, scene.better, scene.last) || comes_back || is_same_fight) {
    return std::nullopt;
  }
  // The answer is a bad one if another is as good as the best move, or if it does harm there.
  if (std::ranges::any_of(scene.review.before.good_moves,
                          [&](Vertex good) { return is_near(good, scene.last); }) ||
      scene.swing(surroundings(scene.played, scene.size)) > 0) {
    return std::nullopt;
  }
  Reason reason = plain(
      Theme::kNeedlessAnswer,
      fmt::format("{}'s move at {} needed no answer yet: there was a bigger place {}.",
                  scene.enemy_name, to_string(scene.last), place_text(scene.better, scene.size)),
      point_set(scene.last));
  if (is_elsewhere(scene, scene.reply, scene.played)) {
    reason.detail = "The answer hands " + scene.enemy_name + " sente.";
  }
  return reason;
}

// The reply gives atari to stones that the better move keeps out of it.
Finding allows_atari(const Scene& scene) {
  const GameBoard replied = board_after(scene.after, {scene.enemy, scene.reply});
  for (const PointSet& chain : chains_beside(scene.before, scene.mover, scene.reply)) {
    const Point stone = chain.first();
    if (is_near(scene.reply, scene.better) && replied.liberty_count(stone) == 1 &&
        replied.liberty_count(GameGrid::point(scene.reply)) > 1 &&
        (scene.after_better.liberty_count(stone) > 2 || scene.better == scene.reply)) {
      const Named stones = scene.chain_name(chain, scene.mover);
      return Reason{
          .theme = Theme::kLiberties,
          .text = fmt::format("{} had only {}, and {} gains from the atari at {}.",
                              stones.opening(), liberties_text(scene.before.liberty_count(stone)),
                              scene.enemy_name, to_string(scene.reply)),
          .stake = chain};
    }
  }
  return std::nullopt;
}

// Both sides want the very same point, where their stones meet.
Finding leaves_key_point(const Scene& scene) {
  const PointSet around = surroundings(scene.better, scene.size, 1);
  const PointSet beside = point_set(scene.better).adjacent();
  if (scene.better.is_pass() || scene.follow_up_near(scene.better) != scene.better ||
      (around & scene.before.stones(scene.mover)).none() ||
      (around & scene.before.stones(scene.enemy)).none()) {
    return std::nullopt;
  }
  const bool blocks = (beside & scene.before.stones(scene.enemy)).any() &&
                      (beside & scene.before.stones(scene.mover)).any();
  const std::string point = to_string(scene.better);
  return Reason{
      .theme = Theme::kKeyPoint,
      .text = fmt::format("Both sides wanted {}, and now {} gets it.", point, scene.enemy_name),
      .purpose = {blocks ? "blocks " + scene.enemy_name + "'s way" : "",
                  "takes the point that " + scene.enemy_name + " wants too"},
      .stake = point_set(scene.better)};
}

Finding makes_empty_triangle(const Scene& scene) {
  if (scene.review.loss >= kReview.blunder || !is_near(scene.played, scene.better) ||
      std::ranges::any_of(
          chains_beside(scene.before, scene.mover, scene.played),
          [&](const PointSet& chain) { return scene.before.liberty_count(chain.first()) == 1; }) ||
      !is_in_empty_triangle(scene.after, scene.played) ||
      is_in_empty_triangle(scene.after_better, scene.better)) {
    return std::nullopt;
  }
  return plain(Theme::kEmptyTriangle,
               "The move makes an empty triangle, a clumsy shape with few liberties.",
               surroundings(scene.played, scene.size, 1) &
                   scene.after.chain_stones(GameGrid::point(scene.played)));
}

}  // namespace

Finding waste_reason(const Scene& scene) {
  if (scene.played.is_pass() || scene.after.cell(GameGrid::point(scene.played)) == Cell::kEmpty) {
    return std::nullopt;
  }
  return first_of(
      scene, {adds_to_dead_stones, fills_settled_point, minds_small_stones, plays_endgame_early});
}

Finding judgement_reason(const Scene& scene) {
  return first_of(scene,
                  {ignores_threat, misses_sente, leaves_fight, passes_early, answers_needlessly,
                   allows_atari, makes_empty_triangle, leaves_key_point});
}

Reason area_reason(const Scene& scene) {
  const AffectedArea& area = scene.stakes[0];
  const bool is_answered = is_near(scene.reply, scene.played) || scene.reply.is_pass();
  if (!is_answered && !scene.played.is_pass() && !is_near(scene.better, scene.played) &&
      2 * scene.own_gain() < scene.review.loss) {
    return plain(Theme::kSlowMove,
                 fmt::format("The move is slow: it gains little and needs no answer, so {} is free "
                             "to play {}.",
                             scene.enemy_name, to_string(scene.reply)),
                 point_set(scene.played));
  }
  if (2 * area.amount < scene.review.loss || area.points.none()) {
    return {};
  }
  const bool was_own =
      scene.held_after_better(area.points) + scene.held_after_move(area.points) > 0;
  const std::string place =
      place_text(area.centre, scene.size) + ", around " + to_string(area.centre);
  return plain(Theme::kArea,
               was_own ? scene.enemy_name + " can now reduce your area " + place + '.'
                       : scene.enemy_name + "'s area grows " + place + '.',
               area.points);
}

}  // namespace tobi
