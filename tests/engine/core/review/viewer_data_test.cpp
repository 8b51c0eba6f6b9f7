#include <nlohmann/json.hpp>

#include "engine/core/review/review_output.h"
#include "rules/record/sgf_reader.h"
#include "tests/support/catch.h"
#include "tests/support/diagram.h"

namespace tobi {
namespace {

using nlohmann::ordered_json;

void apply_change(const ordered_json& change, std::array<PointSet, 2>& stones) {
  for (const char* cell : {"empty", "black", "white"}) {
    for (const ordered_json& name : change.value(cell, ordered_json::array())) {
      const Point point = GameGrid::point(at(name.get<std::string>()));
      for (const Color color : kColors) {
        stones[index(color)].reset(point);
        if (to_string(color) == cell) {
          stones[index(color)].set(point);
        }
      }
    }
  }
}

}  // namespace

TEST_CASE("The viewer can follow captures, suicides and set-up stones without any rules") {
  const ReviewedGame game(
      parse_sgf("(;SZ[5]AB[ba]AW[ee];W[aa];B[ab];W[aa];AW[ba]AE[ee]AB[dd];W[cc];W[];B[ea];AE[cc])"),
      {});
  const ordered_json data = viewer_data(game, review_game(game, {.playouts = 4}, [](double) {}));
  REQUIRE(data["moves"].size() == 6);
  REQUIRE(data["positions"].size() == 7);
  std::array<PointSet, 2> stones;
  apply_change(data["start"], stones);
  for (std::size_t played = 1; played <= game.length(); ++played) {
    apply_change(data["moves"][played - 1], stones);
    const Game position = played < game.length() ? game.before(played) : game.end();
    for (const Color color : kColors) {
      CHECK(stones[index(color)] == position.board().stones(color));
    }
    const std::string ownership = data["positions"][played]["ownership"];
    CHECK(ownership.size() == 25);
    CHECK(ownership.find_first_not_of("012345678") == std::string::npos);
  }
}

}  // namespace tobi
