#include <fmt/format.h>

#include "engine/core/score/agreed_count.h"
#include "engine/core/score/score_sheet.h"
#include "engine/core/text/text.h"

namespace tobi {
namespace {

Exhibit dead_stones_step(const Game& game, const FinalCount& count) {
  const PointSet dead = dead_stones_in(count);
  Exhibit step{game};
  step.mark_stones(dead);
  step.lines = {
      dead.none()
          ? "First the dead stones would be taken off, but here there are none."
          : fmt::format(
                "First the dead stones are taken off: here {}. Stones are dead if they are "
                "shut in and cannot make two eyes, so that they could be captured at any time.",
                counted(dead.count(), "stone"))};
  return step;
}

Exhibit territory_step(const Game& game, const FinalCount& count, Color color) {
  const SideCount& side = count.sides[index(color)];
  Exhibit step{game};
  step.mark(count.territory[index(color)] & game.board().empty(), "bw"[index(color)]);
  step.mark_stones(count.territory[index(color)]);
  step.lines = {fmt::format("{} surrounds {}{}.", color_name(color),
                            counted(side.territory, "point"),
                            (count.territory[index(color)] - game.board().empty()).any()
                                ? ", with those under the dead stones"
                                : "")};
  return step;
}

std::string sum_text(const SideCount& side, Color color) {
  std::string text = color_name(color) + " has " + std::to_string(side.territory) + " of territory";
  const auto add = [&](double amount, const char* what) {
    text += amount == 0 ? ""
                        : fmt::format(" {} {} {}", amount < 0 ? '-' : '+',
                                      number_text(std::abs(amount)), what);
  };
  add(side.stones, "for stones");
  add(side.neutral, "for neutral points");
  add(side.stones_taken(), "for prisoners");
  add(-side.defences, "for defences that are owed");
  add(side.komi, "komi");
  add(side.handicap_points, "for the handicap");
  return text + (side.total() == side.territory ? "" : " = " + number_text(side.total())) + '.';
}

}  // namespace

std::vector<Exhibit> count_steps(const Game& game, const FinalCount& count) {
  const BoardMarks all = count_marks(game, count);
  return {dead_stones_step(game, count),
          territory_step(game, count, Color::kBlack),
          territory_step(game, count, Color::kWhite),
          {game,
           all,
           {game.rules().counting == Counting::kArea
                ? "Under these rules each living stone is a point too, and prisoners do not count."
                : fmt::format(
                      "Each prisoner is worth a point, whether it was captured or dead. Black has "
                      "taken {}, and White {}.",
                      count.sides[0].stones_taken(), count.sides[1].stones_taken())}},
          {game,
           all,
           {sum_text(count.sides[0], Color::kBlack), sum_text(count.sides[1], Color::kWhite),
            "The result: " + lead_text(count.black_lead()) + '.'}}};
}

}  // namespace tobi
