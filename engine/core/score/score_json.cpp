#include <algorithm>

#include "engine/core/score/score_sheet.h"
#include "engine/core/text/json.h"
#include "engine/core/text/text.h"

namespace tobi {
namespace {

using Json = nlohmann::ordered_json;

Json names(std::vector<Vertex> vertices) {
  std::ranges::sort(vertices);
  return points_json(vertices);
}

Json side_json(const ScoredRecord& record, Color color) {
  const SideCount& side = record.count.sides[index(color)];
  const PointSet defences = side.defences > 0 ? record.count.defences[index(color)] : PointSet{};
  return {{"name", text_or_null(record.names[index(color)])},
          {"rank", text_or_null(record.ranks[index(color)])},
          {"territory", side.territory},
          {"stones", side.stones},
          {"neutral", side.neutral},
          {"captures", side.prisoners},
          {"dead_stones_taken", side.dead_stones},
          {"defences", side.defences},
          {"komi", side.komi},
          {"handicap_points", side.handicap_points},
          {"total", side.total()},
          {"territory_points", names(to_vertices(record.count.territory[index(color)]))},
          {"defence_points", names(to_vertices(defences))}};
}

}  // namespace

nlohmann::ordered_json score_json(const ScoredRecord& record) {
  const Game& game = record.game;
  const FinalCount& count = record.count;
  return {{"size", game.size()},
          {"rules", game.rules().name},
          {"komi", game.komi()},
          {"handicap", game.handicap()},
          {"finished", count.is_finished()},
          {"result", score_text(count.expected_lead())},
          {"black_lead", count.expected_lead()},
          {"recorded_result", text_or_null(record.recorded_result)},
          {"black", side_json(record, Color::kBlack)},
          {"white", side_json(record, Color::kWhite)},
          {"dead", names(count.with_status(PointStatus::kDead))},
          {"seki", names(count.with_status(PointStatus::kSeki))},
          {"neutral", names(count.with_status(PointStatus::kDame))},
          {"unsettled", names(to_vertices(count.unsettled))},
          {"notes", record.notes}};
}

}  // namespace tobi
