#include <fmt/format.h>

#include <algorithm>

#include "ai/capture_reader.h"
#include "engine/core/review/parameters.h"
#include "engine/core/review/scene.h"
#include "engine/core/text/text.h"

namespace tobi {
namespace {

Vertex stone_in(const PointSet& chain) {
  return GameGrid::vertex(chain.first());
}

Reading attack_on(const Scene& scene, const GameBoard& board, const PointSet& chain) {
  return read_attack(board, stone_in(chain), scene.nodes_to_read());
}

Reading defence_of(const Scene& scene, const GameBoard& board, const PointSet& chain) {
  return read_defense(board, stone_in(chain), scene.nodes_to_read());
}

std::vector<Vertex> after_move(Vertex first, std::vector<Vertex> line) {
  line.insert(line.begin(), first);
  return line;
}

// A read that ran out of positions shows nothing, so the search must then vouch for the stones.
bool is_safe_after_better(const Scene& scene, const PointSet& chain) {
  const Reading attack = attack_on(scene, scene.after_better, chain);
  return attack.result == ReadResult::kFails &&
         (!attack.is_cut_short || scene.held_after_better(chain) > kReview.settled_ownership);
}

bool gets_away(const Scene& scene, const PointSet& chain) {
  const Reading defence = defence_of(scene, scene.after, chain);
  return defence.result == ReadResult::kSucceeds &&
         (!defence.is_cut_short || scene.held_after_move(chain) < -kReview.settled_ownership);
}

// The move that catches a chain of the mover's: the search's reply if that does, or else the
// reader's.
std::optional<Vertex> catching_move(const Scene& scene, const PointSet& chain) {
  const Reading attack = attack_on(scene, scene.after, chain);
  if (attack.result != ReadResult::kSucceeds || attack.move.is_pass()) {
    return std::nullopt;
  }
  const GameBoard replied = board_after(scene.after, {scene.enemy, scene.reply});
  const bool reply_catches =
      !scene.reply.is_pass() && (replied.cell(chain.first()) == Cell::kEmpty ||
                                 defence_of(scene, replied, chain).result == ReadResult::kFails);
  // Otherwise the search must at least play there soon, or the stones are not what it is after.
  return reply_catches                                  ? std::optional(scene.reply)
         : !scene.follow_up_near(attack.move).is_pass() ? std::optional(attack.move)
                                                        : std::nullopt;
}

Finding runs_in_ladder(const Scene& scene) {
  if (scene.played.is_pass() || line_of(scene.played, scene.size) == 1 ||
      !runs_into_ladder(scene.before, {scene.mover, scene.played})) {
    return std::nullopt;
  }
  const PointSet chain = scene.after.chain_stones(GameGrid::point(scene.played));
  for (const Vertex atari : to_vertices(scene.after.liberties(chain.first()))) {
    const GameBoard chased = board_after(scene.after, {scene.enemy, atari});
    if (chased.cell(GameGrid::point(atari)) != Cell::kEmpty &&
        defence_of(scene, chased, chain).result == ReadResult::kFails &&
        scene.held_after_move(chain) < kReview.settled_ownership) {
      const std::vector<Vertex> line = capture_line(scene.after, scene.played, atari);
      if (line.size() >= 3 && line_of(line[1], scene.size) > 1) {
        return Reason{.theme = Theme::kLadder,
                      .text =
                          "You ran in a ladder that cannot be escaped, which only adds to the "
                          "stones that are lost.",
                      .detail = "It ends at " + to_string(line.back()) + '.',
                      .stake = chain,
                      .refutation = after_move(scene.played, line)};
      }
    }
  }
  return std::nullopt;
}

Finding leaves_in_atari(const Scene& scene) {
  for (const PointSet& chain : scene.chains_at_stake(scene.mover)) {
    const Point stone = chain.first();
    if (scene.before.liberty_count(stone) == 1 && scene.after.liberty_count(stone) == 1 &&
        is_safe_after_better(scene, chain)) {
      const Named stones = scene.chain_name(chain, scene.mover);
      const Vertex liberty = stone_in(scene.after.liberties(stone));
      return Reason{.theme = Theme::kAtari,
                    .text = fmt::format("{} had one liberty left, and {} can take {}.",
                                        stones.opening(), scene.enemy_name, stones.pronoun),
                    .purpose = stones.purpose("saves {}"),
                    .stake = chain,
                    .refutation = {scene.played, liberty}};
    }
  }
  return std::nullopt;
}

// The stones that the better move takes, unless that is a ko.
PointSet missed_stones(const Scene& scene) {
  return scene.after_better.ko_point(scene.enemy) != kNoPoint
             ? PointSet{}
             : scene.after.stones(scene.enemy) - scene.after_better.stones(scene.enemy);
}

Reason missed_capture(const Scene& scene, const PointSet& taken) {
  const Named stones = scene.chain_name(taken, scene.enemy);
  return {.theme = Theme::kCapture,
          .text = fmt::format("{} had one liberty left, and you could have taken {}.",
                              stones.opening(), stones.pronoun),
          .purpose = {"", stones.purpose("captures {}").alone},
          .stake = taken,
          .better_line = {scene.better}};
}

// The capture may matter for the stones that it takes, or for those that it frees.
Finding misses_big_capture(const Scene& scene) {
  const PointSet taken = missed_stones(scene);
  const auto has_chain_at_stake = [&](Color color, const PointSet& points) {
    return std::ranges::any_of(chains_in(scene.before, color, points),
                               [&](const PointSet& chain) { return scene.is_at_stake(chain); });
  };
  return has_chain_at_stake(scene.enemy, taken) || has_chain_at_stake(scene.mover, taken.adjacent())
             ? Finding(missed_capture(scene, taken))
             : std::nullopt;
}

Finding puts_in_atari(const Scene& scene) {
  const Point point = GameGrid::point(scene.played);
  if (point == kPass || scene.after.cell(point) == Cell::kEmpty ||
      scene.after.liberty_count(point) > 1 || scene.after.ko_point(scene.enemy) != kNoPoint) {
    return std::nullopt;
  }
  const PointSet chain = scene.after.chain_stones(point);
  const PointSet old = chain - PointSet::of(point);
  const Vertex liberty = stone_in(scene.after.liberties(point));
  if (old.any() ? !scene.is_at_stake(old) : scene.reply != liberty) {
    return std::nullopt;
  }
  const Named stones = scene.chain_name(chain, scene.mover);
  const bool has_captured = captured_by(scene.before, {scene.mover, scene.played}).any();
  const bool is_snapback =
      has_captured && (scene.after.empty() - scene.before.empty()).count() == 1;
  return Reason{.theme = is_snapback ? Theme::kSnapback : Theme::kSelfAtari,
                .text = fmt::format("{} {} with one liberty, and {} can take {}.",
                                    is_snapback ? "Taking the stone is a snapback: it leaves"
                                                : "Your own move leaves",
                                    stones.name, scene.enemy_name, stones.pronoun),
                .stake = chain,
                .refutation = {scene.played, liberty}};
}

// An atari after which the chain runs out.
Finding gives_bad_atari(const Scene& scene) {
  for (const PointSet& chain : chains_beside(scene.after, scene.enemy, scene.played)) {
    if (scene.after.liberties(chain.first()) != point_set(scene.reply) ||
        !gets_away(scene, chain)) {
      continue;
    }
    const Named stones = scene.chain_name(chain, scene.enemy);
    if (scene.better == scene.reply &&
        captured_by(scene.before, {scene.mover, scene.better}).none()) {
      const bool catches =
          defence_of(scene, scene.after_better, chain).result == ReadResult::kFails;
      const Technique technique =
          catches ? technique_of(scene.before, stone_in(chain), scene.better) : Technique::kOther;
      return Reason{
          .theme = Theme::kWrongAtari,
          .text = fmt::format("The atari comes from the wrong side, and lets {} out.", stones.name),
          .purpose = stones.purpose(catches ? "catches {}" + std::string(technique_text(technique))
                                            : "drives {} the other way"),
          .stake = chain};
    }
    if (outruns_ladder(scene.after, stone_in(chain)) && line_of(scene.reply, scene.size) > 2 &&
        !scene.is_at_stake(chain)) {
      return Reason{.theme = Theme::kLadder,
                    .text = fmt::format("The ladder does not work: {} will get away.", stones.name),
                    .stake = chain};
    }
  }
  return std::nullopt;
}

Finding allows_capture(const Scene& scene) {
  for (const PointSet& chain : scene.chains_at_stake(scene.mover)) {
    const std::optional<Vertex> attack = catching_move(scene, chain);
    if (!attack || !is_safe_after_better(scene, chain)) {
      continue;
    }
    const Technique technique = technique_of(scene.after, stone_in(chain), *attack);
    const Named stones = scene.chain_name(chain, scene.mover);
    return Reason{.theme = theme_of(technique, Theme::kLiberties),
                  .text = fmt::format(
                      "{} had {}, and {} can now catch {}{}, starting at {}.", stones.opening(),
                      liberties_text(scene.before.liberty_count(chain.first())), scene.enemy_name,
                      stones.pronoun, technique_text(technique), to_string(*attack)),
                  .purpose = stones.purpose("saves {}"),
                  .stake = chain,
                  .refutation = after_move(scene.played,
                                           capture_line(scene.after, stone_in(chain), *attack))};
  }
  return std::nullopt;
}

Finding allows_escape(const Scene& scene) {
  for (const PointSet& chain : scene.chains_at_stake(scene.enemy)) {
    if (scene.better.is_pass() || scene.after_better.cell(chain.first()) == Cell::kEmpty ||
        defence_of(scene, scene.after_better, chain).result != ReadResult::kFails ||
        !gets_away(scene, chain)) {
      continue;
    }
    const Technique technique = technique_of(scene.before, stone_in(chain), scene.better);
    const Named stones = scene.chain_name(chain, scene.enemy);
    return Reason{
        .theme = theme_of(technique, Theme::kCapture),
        .text = fmt::format("{} had {}, and you could have caught {}{}.", stones.opening(),
                            liberties_text(scene.before.liberty_count(chain.first())),
                            stones.pronoun, technique_text(technique)),
        .purpose = {"",
                    stones.purpose("catches {}" + std::string(technique_text(technique))).alone},
        .stake = chain,
        .better_line = capture_line(scene.before, stone_in(chain), scene.better)};
  }
  return std::nullopt;
}

// A capture with no name of its own may be a race, or life and death.
Finding capture_or_race(const Scene& scene) {
  const Finding lost = allows_capture(scene);
  const Finding missed = allows_escape(scene);
  const auto is_named = [](const Finding& found) {
    return found && found->theme != Theme::kLiberties && found->theme != Theme::kCapture;
  };
  if (is_named(lost) || is_named(missed)) {
    return is_named(lost) ? lost : missed;
  }
  if (Finding race = race_reason(scene)) {
    return race;
  }
  const Finding& capture =
      lost && (!missed || lost->stake.count() >= missed->stake.count()) ? lost : missed;
  // With room for eyes, a player thinks of it as a group's life.
  const bool has_room = capture && capture->stake.count() > kReview.smallest_group &&
                        scene.before.liberty_count(capture->stake.first()) >= 3;
  const Finding life = has_room ? life_reason(scene) : std::nullopt;
  return life ? life : capture;
}

bool fills_ko(const GameBoard& board, Move move) {
  const Point point = GameGrid::point(move.vertex);
  return point != kPass && board.cell(point) == Cell::kEmpty &&
         board_after(board, {opponent(move.color), move.vertex}).ko_point(move.color) != kNoPoint;
}

}  // namespace

Finding tactical_reason(const Scene& scene) {
  return first_of(scene, {runs_in_ladder, misses_big_capture, leaves_in_atari, puts_in_atari,
                          gives_bad_atari, capture_or_race});
}

Finding plain_capture_reason(const Scene& scene) {
  const PointSet taken = missed_stones(scene);
  return taken.any() ? Finding(missed_capture(scene, taken)) : std::nullopt;
}

Finding ko_reason(const Scene& scene) {
  const auto ko = [&](Vertex place, const std::string& text, Purpose purpose = {}) {
    return Reason{.theme = Theme::kKo,
                  .text = fmt::format(fmt::runtime(text), scene.enemy_name, to_string(place)),
                  .purpose = std::move(purpose),
                  .stake = point_set(place)};
  };
  const auto matters = [&](Vertex place) {
    return scene.stake_accounts_for_loss() &&
           (surroundings(place, scene.size, 1) & scene.stakes[0].points).any();
  };
  const Vertex barred = GameGrid::vertex(scene.before.ko_point(scene.mover));
  if (!barred.is_pass() && matters(barred) && king_distance(scene.played, barred) > 2 &&
      king_distance(scene.reply, barred) <= 2) {
    return ko(barred,
              "Your move is not a big enough ko threat, so {0} can go on to win the ko at {1}.");
  }
  if (scene.after_better.ko_point(scene.enemy) != kNoPoint && matters(scene.better)) {
    return ko(scene.better, "The ko at {1} is big, and it was your turn to take it.",
              {"", "takes the ko"});
  }
  if (board_after(scene.after, {scene.enemy, scene.reply}).ko_point(scene.mover) != kNoPoint &&
      matters(scene.reply) && scene.reply_to_better != scene.reply &&
      king_distance(scene.better, scene.reply) <= 2) {
    const bool ends_it = fills_ko(scene.before, {scene.mover, scene.better});
    return ko(scene.reply, "{0} can now take the ko at {1}, and much hangs on it.",
              ends_it ? Purpose{"ends the ko", "ends the ko"} : Purpose{});
  }
  const bool plays_ko = scene.after.ko_point(scene.enemy) != kNoPoint ||
                        fills_ko(scene.before, {scene.mover, scene.played});
  if (plays_ko && king_distance(scene.played, scene.better) > 2 && !matters(scene.played)) {
    return ko(scene.played, "The ko at {1} is worth less than a move elsewhere.");
  }
  return std::nullopt;
}

}  // namespace tobi
