#include <array>
#include <nlohmann/json.hpp>

#include "engine/commands/go_arguments.h"
#include "engine/score/score_sheet.h"
#include "engine/text/text.h"
#include "engine/web/page_commands.h"

namespace tobi {
namespace {

FinalCount corrected_count(Session& session, gtp::Arguments& arguments) {
  const Game& game = session.game();
  const PointSet proposed = counted_as_dead(session.count());
  PointSet dead = proposed;
  while (!arguments.empty()) {
    dead = with_chain_changed(game, dead, read_stone(arguments, game));
  }
  return dead == proposed ? session.count() : final_count(game, dead);
}

std::string show_count(PageSession& session, gtp::Call& call) {
  const FinalCount count = corrected_count(session, call.arguments);
  nlohmann::json json{{"result", score_text(count.black_lead())},
                      {"is_finished", count.is_finished()},
                      {"every_stone_alive", session.game().rules().every_stone_alive},
                      {"dead", point_names(counted_as_dead(count))}};
  for (const Color color : kColors) {
    const SideCount& own = count.sides[index(color)];
    const SideCount& other = count.sides[index(opponent(color))];
    const int left = territory_left(count, color);
    json[to_string(color)] = {{"points", point_names(count.territory[index(color)])},
                              {"territory", own.territory},
                              {"defences", own.defences},
                              {"captured", other.prisoners},
                              {"dead", other.dead_stones},
                              {"territory_left", left},
                              {"stones", own.stones},
                              {"komi", own.komi},
                              {"handicap_points", own.handicap_points},
                              {"total", left + own.stones + own.komi + own.handicap_points}};
  }
  return json.dump();
}

}  // namespace

std::span<const PageCommand> count_commands() {
  static constexpr auto kCommands = std::to_array<PageCommand>({
      {"tobi-count", "[VERTEX]...", "The count, with these chains changed between dead and alive",
       show_count},
  });
  return kCommands;
}

}  // namespace tobi
